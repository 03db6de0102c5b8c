#include "gui/modes/practice/practice_bar.h"

#include "gui/model/round_words.h"
#include "gui/modes/practice/pupil_dialogs.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/question.h"
#include "gui/widgets/wrapping_row.h"
#include "presentation/kinds.h"

namespace lineup::app {
namespace {

QString titleWithAttemptOf(const Round& homework) {
    const bool isRepeat = homework.attempt > 1 && homework.disownedCount == 0;
    const QString attempt = isRepeat ? Text::tr("Attempt %1").arg(homework.attempt) : QString();
    return joinFilled({titleOf(homework), attempt});
}

QString menuTextFor(const Round& homework) {
    const QString done = Text::tr("%1 of %2 done, %3 right")
                             .arg(homework.doneCount())
                             .arg(homework.tasks.size())
                             .arg(homework.rightCount());
    return withLiteralAmpersands(titleWithAttemptOf(homework) + ": " + done);
}

bool isLeftToDo(const Round& homework) {
    return !homework.isFinished() || !homework.isHandedIn();
}

} // namespace

PracticeBar::PracticeBar(Workspace& workspace, Exporter& exporter)
    : m_workspace(workspace), m_exporter(exporter) {
    m_switch = makeSwitch();
    fillLevelMenu();
    QAction* levels = m_levels->menuAction();
    levels->setObjectName("level");
    levels->setToolTip(Text::tr("Level"));

    Command* handInCommand = addCommand(this, "handIn", Text::tr("Hand in…"), [this] { handIn(); });
    handInCommand->visibleIf([this] { return m_trainer.isOnHomework() || m_trainer.mustHandInAfterRetry(); });
    const auto leave = [this] { m_trainer.leaveHomeworkOrRetry(); };
    m_leave = addCommand(this, "leaveRound", Text::tr("Put aside"), leave)->oncePerPress();

    QAction* pupils = m_pupils->menuAction();
    pupils->setObjectName("pupil");
    pupils->setToolTip(Text::tr("Who is solving?"));
    connect(m_pupils, &QMenu::aboutToShow, this, &PracticeBar::fillPupilMenu);

    QAction* homework = m_homework->menuAction();
    homework->setObjectName("myHomework");
    connect(m_homework, &QMenu::aboutToShow, this, &PracticeBar::fillHomeworkMenu);
    connect(m_dots, &CellView::activated, this, [this](int cell) { m_trainer.goTo(m_dots->taskOf(cell)); });

    auto* round = new WrappingRow(row({m_switch, levels, {m_tally, 1}}), row({spacer, m_position, m_dots}));
    setLayout(row({new WrappingRow(row({round}), row({spacer, handInCommand, m_leave, homework, pupils}))}));
}

void PracticeBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        showTally();
    QWidget::changeEvent(event);
}

void PracticeBar::showTally() {
    // The bar wraps sooner than a long homework's name would.
    m_tally->setText(fontMetrics().elidedText(tally(), Qt::ElideMiddle, 22 * em(this)));
    m_tally->setMinimumWidth(m_trainer.isOnHomeworkOrRetry() ? m_tally->textWidth() : 0);
}

void PracticeBar::refresh() {
    const bool isOnHomeworkOrRetry = m_trainer.isOnHomeworkOrRetry();
    refreshCommands(this);
    m_switch->setVisible(!isOnHomeworkOrRetry);
    m_levels->menuAction()->setVisible(!isOnHomeworkOrRetry && !m_trainer.isMaking());
    m_levels->setTitle(nameOf(m_trainer.level()));
    showTally();
    m_position->setText(position());
    m_dots->showRound(m_trainer.round());
    m_dots->setHidden(m_trainer.isMaking());
    m_leave->setVisible(isOnHomeworkOrRetry);
    m_leave->setText(m_trainer.isOnRetry() ? Text::tr("Back to the results") : Text::tr("Put aside"));

    const auto toDo = std::ranges::count_if(m_trainer.training().homework(), isLeftToDo);
    m_homework->setTitle(Text::tr("Homework to do: %1").arg(toDo));
    m_homework->menuAction()->setVisible(toDo > 0 && !isOnHomeworkOrRetry);

    const int maxNameWidth = 10 * em(this);
    const QString name =
        fontMetrics().elidedText(shownName(m_roster.current()), Qt::ElideRight, maxNameWidth);
    m_pupils->setTitle(withLiteralAmpersands(name));
}

QWidget* PracticeBar::makeSwitch() {
    Command* solve = addCommand(this, "solve", Text::tr("Solve"), [this] { m_trainer.setMaking(false); });
    solve->checkedIf([this] { return !m_trainer.isMaking(); });
    Command* make = addCommand(this, "makeOne", Text::tr("Make one"), [this] { m_trainer.setMaking(true); });
    make->checkedIf([this] { return m_trainer.isMaking(); });
    return segmentedControl("ways", Text::tr("Kind of practice"), {solve, make});
}

void PracticeBar::fillLevelMenu() {
    for (const Level level : allLevels) {
        Command* choice = addCommand(this, "", nameOf(level), [this, level] { m_trainer.setLevel(level); });
        choice->checkedIf([this, level] { return m_trainer.level() == level; });
        m_levels->addAction(choice);
    }
}

void PracticeBar::fillPupilMenu() {
    const auto add = [this](const QString& text, const std::function<void()>& run) {
        m_pupils->addAction(withLiteralAmpersands(text), this, run);
    };
    m_roster.catchUp();
    m_pupils->clear();
    for (const Pupil& pupil : QList{Pupil()} + m_roster.pupils()) {
        if (pupil.id != m_roster.current().id)
            add(shownName(pupil), [this, pupil] { choosePupil(m_workspace, pupil, window()); });
    }
    add(Text::tr("New pupil…"), [this] { askToAddPupil(m_workspace, window()); });
    m_pupils->addSeparator();
    for (const Round& homework : m_trainer.training().homework()) {
        if (homework.id != m_trainer.round().id)
            addResumeItem(m_pupils, homework);
    }
    if (m_trainer.isOnHomework() && m_trainer.training().hasAnswersToDisown(m_trainer.round()))
        add(Text::tr("Somebody else answered here…"), [this] { askToDisownAnswers(m_trainer, window()); });
    if (m_trainer.isOnHomework())
        add(Text::tr("Remove this homework…"), [this] { askToRemove(m_trainer.round()); });
    add(Text::tr("Change my name…"), [this] { askToRenamePupil(m_workspace, window()); });
    add(Text::tr("Forget me and my work…"), [this] { askToForgetPupil(m_roster, window()); });
    if (m_roster.pupils().size() > 1)
        add(Text::tr("Forget several pupils…"), [this] { askToForgetPupils(m_roster, window()); });
}

void PracticeBar::fillHomeworkMenu() {
    QList<Round> toDo = m_trainer.training().homework();
    toDo.removeIf(std::not_fn(isLeftToDo));
    m_homework->clear();
    for (const Round& homework : std::as_const(toDo))
        addResumeItem(m_homework, homework);
    m_homework->addSeparator();
    for (const Round& homework : std::as_const(toDo)) {
        const QString text = Text::tr("Remove: %1…").arg(titleWithAttemptOf(homework));
        m_homework->addAction(withLiteralAmpersands(text), this, [this, homework] { askToRemove(homework); });
    }
}

void PracticeBar::addResumeItem(QMenu* menu, const Round& homework) {
    menu->addAction(menuTextFor(homework), this, [this, id = homework.id] { m_trainer.resumeHomework(id); });
}

void PracticeBar::askToRemove(const Round& homework) {
    const QString question =
        Text::tr("%1: remove it from your list? Your answers come back if you open it again.")
            .arg(titleWithAttemptOf(homework));
    askBefore(Text::tr("Remove"), question, window(),
              [this, id = homework.id] { m_trainer.removeHomework(id); });
}

void PracticeBar::handIn() {
    if (m_trainer.isOnRetry())
        m_trainer.leaveHomeworkOrRetry();
    const Round& round = m_trainer.round();
    const int left = static_cast<int>(round.tasks.size()) - round.doneCount();
    if (left == 0) {
        saveResults();
        return;
    }
    const QString question =
        Text::tr("You have %n puzzle(s) left. Hand in what you have done so far?", nullptr, left);
    // The question must close before the next dialog opens.
    askBefore(Text::tr("Hand in"), question, window(),
              [this] { QMetaObject::invokeMethod(this, &PracticeBar::saveResults, Qt::QueuedConnection); });
}

void PracticeBar::saveResults() {
    if (!requirePupilName(m_roster, window()) || !m_trainer.isOnHomework())
        return;
    m_exporter.saveResults(m_roster.attemptsToHandIn(), m_roster.current(),
                           [this] { m_trainer.noteHandedIn(); });
}

QString PracticeBar::tally() const {
    if (m_trainer.isOnRetry())
        return Text::tr("Second try");
    if (m_trainer.isOnHomework())
        return titleWithAttemptOf(m_trainer.round());
    if (m_trainer.isMaking()) {
        const Kind kind = m_trainer.kind();
        return Text::tr("Found %1 of %2").arg(m_workspace.maker(kind).made().size()).arg(goals(kind).size());
    }
    const Tally soFar = m_trainer.tally();
    if (soFar.played == 0)
        return {};
    return Text::tr("So far, %1 right of %2").arg(soFar.right).arg(soFar.played);
}

QString PracticeBar::position() const {
    if (!m_trainer.task() || m_trainer.showsExample())
        return {};
    const Round& round = m_trainer.round();
    return Text::tr("Puzzle %1 of %2").arg(round.position + 1).arg(round.tasks.size());
}

} // namespace lineup::app
