#include "gui/modes/test/test_page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"
#include "presentation/failure_words.h"
#include "presentation/hunt_words.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/validate.h>
#include <lineup/text/write.h>

namespace lineup::app {
namespace {

QBoxLayout* titled(TextBox* box) {
    box->setMaximumHeight(box->minimumSizeHint().height() + em(box));
    return column({shortLabel("boxTitle", box->accessibleName()), box});
}

QString comparison(const Trial& trial) {
    if (trial.verdict == Verdict::Passed)
        return Text::tr("Your program is right");
    if (trial.verdict != Verdict::WrongAnswer)
        return headline(trial.puzzle, solve(trial.puzzle));
    const bool extra = trial.judgement.finding == Judgement::Finding::ExtraName;
    return (extra ? Text::tr("Your program also says %1") : Text::tr("Your program leaves out %1"))
        .arg(judgeName(kindOf(trial.puzzle), trial.judgement.candidate.value()));
}

} // namespace

TestPage::TestPage(Workspace& workspace, Kind kind, const PageActions& actions, Exporter& exporter)
    : DocumentPage(workspace.document(kind)), m_task(workspace.hunt(kind)),
      m_bar(new ProgramBar(workspace, kind)), m_input(TextBox::readOnly("programInput", Text::tr("Input"))),
      m_output(TextBox::readOnly("programOutput", Text::tr("Your output"))),
      m_expected(TextBox::readOnly("rightOutput", Text::tr("Right answer"))),
      m_texts(holding(row({{titled(m_input), 1}, {titled(m_output), 1}, {titled(m_expected), 1}}))),
      m_errors(TextBox::readOnly("programErrors", Text::tr("Error messages"))),
      m_status(plainLabel("status")), m_recall(makeAction(this, "recall", Text::tr("Show the failure"))),
      m_compilerOutput(TextBox::readOnly("compilerOutput", Text::tr("Error messages"))),
      m_obstacleHeading(headingLabel("obstacle")),
      m_obstacle(holding(column({m_obstacleHeading, {m_compilerOutput, 1}}))),
      m_grades(new GradeView(m_task, exporter, this)),
      m_back(makeAction(this, "backToClass", Text::tr("Back to the class"))) {
    arrangeForEditing(actions, m_texts);
    m_obstacle->setParent(this);
    m_obstacle->hide();
    m_errors->setFixedHeight(m_errors->minimumSizeHint().height());
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Two lines, so that most news moves nothing.
    m_status->setMinimumHeight(2 * em(this));
    frame()->insertWidget(0, m_bar);
    frame()->addLayout(row({{m_status, 1}, m_recall, m_back}));
    frame()->addWidget(m_errors);

    connect(&m_task, &HuntTask::changed, this, &TestPage::followTask);
    connect(m_back, &QAction::triggered, this, [this] {
        m_task.open(std::nullopt);
        takeFocus();
    });
    connect(m_recall, &QAction::triggered, this, &TestPage::openFailure);
    refresh();
}

void TestPage::showEvent(QShowEvent*) {
    followTask();
}

/// A failure waits for its own page, so that it replaces no puzzle under the user's hands.
void TestPage::followTask() {
    const bool news = isVisible() && m_task.takeNews();
    if (news && m_task.report()->failure())
        openFailure();
    refresh();
    if (news)
        announce(this, headline(*m_task.report()) + ". " + m_status->text());
}

void TestPage::openFailure() {
    const Trial& failure = *m_task.report()->failure();
    if (document()->puzzle() != failure.puzzle)
        document()->open(failure.puzzle, Text::tr("opening a puzzle"));
    lineup()->select(failure.verdict == Verdict::WrongAnswer ? failure.judgement.candidate : std::nullopt);
}

const Trial* TestPage::trial() const {
    const auto& report = m_task.report();
    const bool worthShowing = report && report->trial && (report->failure() || report->total == 1);
    return worthShowing && report->trial->puzzle == document()->puzzle() ? &*report->trial : nullptr;
}

void TestPage::refresh() {
    const auto& report = m_task.report();
    const bool obstructed = report && report->obstacle;
    if (obstructed) {
        m_obstacleHeading->setText(headline(*report));
        m_compilerOutput->setLineWrapMode(compilerOutputOf(*report).isEmpty() ? QPlainTextEdit::WidgetWidth
                                                                              : QPlainTextEdit::NoWrap);
        m_compilerOutput->showText(explain(*report).join('\n') + "\n\n" + compilerOutputOf(*report));
    }
    if (m_task.roster() && m_task.openedPath().isEmpty()) {
        m_grades->refresh();
        showInstead(m_grades);
    } else {
        showInstead(obstructed ? m_obstacle : nullptr);
    }
    m_back->setVisible(!m_task.openedPath().isEmpty());
    m_status->setVisible(showsPuzzle() || m_back->isVisible());
    m_bar->setPuzzleShown(showsPuzzle());
    showTrial(trial());
    showStatus(trial());
    emit stateChanged();
}

void TestPage::showTrial(const Trial* trial) {
    const std::optional<Puzzle>& current = document()->puzzle();
    const Answer answer = current ? solve(*current) : Answer(kind());
    const bool answered = trial && trial->run.succeeded() && trial->judgement.given;
    showRows([&](int candidate) {
        if (!current)
            return CandidateRow::blank(kind(), candidate);
        return answered ? CandidateRow::graded(*current, candidate, answer, *trial->judgement.given)
                        : CandidateRow::judged(*current, candidate, answer);
    });
    setQuestion(trial ? headline(*m_task.report()) : wordsFor(kind()).question);
    if (trial)
        setHeadline(comparison(*trial));
    else
        setHeadline(current ? headline(*current, answer) : Text::tr("No path yet"));
    m_texts->setVisible(trial != nullptr);
    m_errors->setVisible(trial && !trial->run.errors.isEmpty());
    m_input->showText(trial ? toQString(toText(trial->puzzle)).trimmed() : QString());
    m_output->showText(trial ? printable(trial->run.output).trimmed() : QString());
    m_expected->showText(trial ? toQString(toText(answer)).trimmed() : QString());
    m_errors->showText(trial ? errorOutputOf(*trial) : QString());
}

void TestPage::showStatus(const Trial* trial) {
    const auto& report = m_task.report();
    const bool failedElsewhere = report && report->failure() && !trial;
    QStringList sentences;
    if (!m_task.openedPath().isEmpty())
        sentences << escaped(QFileInfo(m_task.openedPath()).fileName(), u"") + ':';
    if (m_task.isRunning() && !report) {
        sentences << describe(m_task.progress());
    } else if (failedElsewhere) {
        sentences << Text::tr("The last run failed on another puzzle.");
    } else if (report && report->cancelled) {
        sentences << headline(*report);
    } else if (report && report->trial && (trial || report->total > 1)) {
        if (trial && !meetsConstraints(trial->puzzle))
            sentences << Text::tr("A judge never gives a puzzle like this one.");
        if (report->failure() || !trial)
            sentences << explain(*report);
        sentences << noticeFor(*report) << figuresOf(*report);
    } else if (showsPuzzle()) {
        sentences << Text::tr(
            "Run looks for a small puzzle that your program gets wrong. The program runs on this computer, with your rights.");
    }
    sentences.removeAll(QString());
    m_status->setText(sentences.join(' '));
    m_recall->setVisible(failedElsewhere);
}

} // namespace lineup::app
