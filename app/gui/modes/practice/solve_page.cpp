#include "gui/drawing/icons.h"
#include "gui/modes/practice/gallery.h"
#include "gui/modes/practice/practice_bar.h"
#include "gui/modes/practice/task_page.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "presentation/kinds.h"
#include "presentation/verdicts.h"

namespace lineup::app {
namespace {

QString verdictOn(const Round& round) {
    constexpr int maxStars = 5;
    const Task& task = round.task();
    if (task.state != Task::State::Checked)
        return task.isOpen() ? Text::tr("Tick all that fit") : Text::tr("Skipped");
    if (const int streak = round.streak(); streak >= 3)
        return Text::tr("Right! %1 in a row").arg(streak) + ' ' + QString(std::min(streak, maxStars), u'★');
    if (task.isRight())
        return task.hints > 0 ? Text::tr("Right, with hints") : Text::tr("Right!");
    if (task.mistakes().size() > 1 || (task.ticks & task.answer).empty())
        return Text::tr("Not this time. See why");
    return ((task.answer - task.ticks).empty() ? Text::tr("Almost: %1 does not fit")
                                               : Text::tr("Almost: you missed %1"))
        .arg(namedTogether(task.mistakes()));
}

/// Solve: the pupil ticks the candidates who fit each puzzle of a round, and then sees its summary.
class SolvePage : public TaskPage {
public:
    SolvePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter)
        : TaskPage(workspace, commands), m_trainer(workspace.trainer()),
          m_bar(new PracticeBar(m_trainer, exporter)) {
        const auto isAsking = [this] { return m_trainer.isAsking(); };
        QAction* hint = addStep("hint", Text::tr("Hint"), "Ctrl+I", &Trainer::hint)->visibleIf(isAsking);
        QAction* skip = addStep("skip", Text::tr("Skip"), "Ctrl+Right", &Trainer::next)->visibleIf(isAsking);
        QAction* check =
            addStep("check", Text::tr("Check"), "Ctrl+Return; Ctrl+Enter", &Trainer::check)
                ->visibleIf(isAsking)
                ->enabledIf([this] { return m_trainer.isAsking() && m_trainer.task()->hasTicks(); });
        QAction* next =
            addStep("next", Text::tr("Next"), "Ctrl+Right; Ctrl+Return; Ctrl+Enter", &Trainer::next)
                ->visibleIf([this] { return m_trainer.task() && !m_trainer.isAsking(); });
        connect(lineup(), &LineupView::activated, this, &SolvePage::announceTicks);
        underLineup()->addWidget(
            widgetWith(row({hint, skip, {}, primaryButtonFor(check), primaryButtonFor(next)})));
        outerLayout()->insertWidget(0, m_bar);
        arrangeSummary();
    }

    void refresh() override {
        const Task* task = m_trainer.task();
        m_bar->refresh();
        refreshCommands(this);
        task ? showTask(m_trainer.round().level) : showSummary();
        if (m_trainer.showsExample())
            band()->setOutcome(
                Tone::Plain,
                {Text::tr("An example"),
                 Text::tr(
                     "From now on, other pieces may be in the way. A queen fits too, if they block her diagonals.")});
        else if (task && task->state == Task::State::Checked)
            band()->setOutcome(task->isRight() ? Tone::Good : Tone::Bad, {verdictOn(m_trainer.round())});
        else if (task)
            band()->setOutcome(Tone::Plain, {verdictOn(m_trainer.round())});
        showInstead(task ? nullptr : m_summary);
    }

    void takeFocus() override { (m_trainer.task() ? lineup() : m_summary)->setFocus(); }

private:
    /// A step of the round, whose result a screen reader is told.
    Command* addStep(const char* name, const QString& text, const char* keys, void (Trainer::*step)()) {
        const auto run = [this, step] {
            std::invoke(step, m_trainer);
            announce(this, m_trainer.task() ? band()->sentence() + editor()->caption() : m_score->sentence());
        };
        return addCommand(this, name, text, run)->oncePerPress(keys);
    }

    void announceTicks() {
        if (const Task* task = m_trainer.task(); m_trainer.isAsking())
            announce(this, Text::tr("Ticked: %1")
                               .arg(task->ticksNobody ? nobodyIn(*task) : allOf(titlesIn(task->ticks))));
    }

    void arrangeSummary() {
        QAction* retry = addCommand(this, "retry", Text::tr("Retry my mistakes"), [this] {
                             m_trainer.retryMistakes();
                         })->visibleIf([this] { return !m_trainer.round().mistakes().isEmpty(); });
        const auto newRound = [this] { m_trainer.setLevel(m_trainer.kindProgress().level); };
        QAction* again = addCommand(this, "newRound", Text::tr("New round"), newRound)->visibleIf([this] {
            return !m_trainer.isOnList();
        });
        const auto goUp = [this] { m_trainer.setLevel(m_trainer.earnedLevel().value()); };
        QAction* promote = addCommand(this, "nextLevel", Text::tr("Next level"), goUp)->visibleIf([this] {
            return m_trainer.earnedLevel().has_value();
        });
        m_summary->setLayout(
            column({m_score, {m_gallery, 1}, row({retry, {}, again, primaryButtonFor(promote)})}));
        m_summary->setFocusProxy(m_gallery);
        m_summary->hide();
    }

    void showSummary() {
        const Round& round = m_trainer.round();
        m_gallery->clear();
        for (const Task& task : round.tasks) {
            auto* tile = new QListWidgetItem(thumbnailOf(task.entry->puzzle, task.isRight()),
                                             task.entry->title.left(60), m_gallery);
            tile->setData(Qt::AccessibleTextRole, tile->text() + ", " + outcomeOf(task));
        }
        // A star for each three tenths of the round.
        const qsizetype stars = qsizetype{10} * round.rightCount() / (3 * round.tasks.size());
        QStringList sentences{scoreOf(round) + "   " + QString(stars, u'★').leftJustified(3, u'☆')};
        if (const auto level = m_trainer.earnedLevel())
            sentences << Text::tr("You have reached a new level: %1!").arg(nameOf(*level));
        else if (m_trainer.isOnList())
            sentences << (round.isRetry ? Text::tr("A second try does not change your results.")
                                        : Text::tr("Press “Hand in”, and give the file to your teacher."));
        m_score->setOutcome(stars > 0 ? Tone::Good : Tone::Plain, sentences);
    }

    Trainer& m_trainer;
    PracticeBar* m_bar;
    QWidget* m_summary = new QWidget(this);
    Band* m_score = new Band;
    Gallery* m_gallery =
        new Gallery("summary", Text::tr("Summary"), [this](int position) { m_trainer.review(position); });
};

} // namespace

Page* makeSolvePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter) {
    return new SolvePage(workspace, commands, exporter);
}

} // namespace lineup::app
