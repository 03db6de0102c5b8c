#include "gui/modes/practice/solve_page.h"

#include "gui/modes/practice/round_dots.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

SolvePage::SolvePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter)
    : Page(workspace), m_trainer(workspace.trainer()), m_bar(new PracticeBar(m_trainer)),
      m_summary(new SummaryView(m_trainer, exporter, this)), m_position(shortLabel("roundPosition")),
      m_dots(new RoundDots(m_trainer)) {
    setObjectName("solvePage");
    const auto isAsking = [this] { return m_trainer.isAsking(); };
    const auto isAnswered = [this] { return !m_trainer.isAsking() && !m_trainer.round().isAtSummary(); };
    QAction* hint = addCommand(this, "hint", Text::tr("Hint"), announced(&Trainer::hint))
                        ->withKeys("Ctrl+I")
                        ->visibleIf(isAsking);
    QAction* skip = addCommand(this, "skip", Text::tr("Skip"), announced(&Trainer::next))
                        ->withKeys("Ctrl+Right")
                        ->visibleIf(isAsking);
    QAction* check = addCommand(this, "check", Text::tr("Check"), announced(&Trainer::check))
                         ->withKeys("Ctrl+Return; Ctrl+Enter")
                         ->visibleIf(isAsking);
    m_next = addCommand(this, "next", Text::tr("Next"), announced(&Trainer::next))
                 ->withKeys("Ctrl+Right; Ctrl+Return; Ctrl+Enter")
                 ->visibleIf(isAnswered);
    connect(lineup(), &LineupView::activated, this, &SolvePage::announceTicks);

    for (Editor* editor : m_editors)
        m_pictures->addWidget(editor);
    arrange(m_pictures, {commands.flip, commands.rules});
    underLineup()->addWidget(widgetWith(
        row({m_position, {m_dots, 1}, hint, skip, primaryButtonFor(check), primaryButtonFor(m_next)})));
    outerLayout()->insertWidget(0, m_bar);
}

void SolvePage::takeFocus() {
    if (m_trainer.round().isAtSummary())
        m_summary->setFocus();
    else
        lineup()->setFocus();
}

std::function<void()> SolvePage::announced(const std::function<void(Trainer&)>& step) {
    return [this, step] {
        step(m_trainer);
        if (!m_trainer.round().isAtSummary())
            announce(this, verdict() + ". " + editor()->caption());
    };
}

void SolvePage::announceTicks() {
    if (!m_trainer.isAsking())
        return;
    const QStringList ticked = titlesIn(task().ticks);
    announce(this,
             ticked.isEmpty() ? Text::tr("Nobody is ticked") : Text::tr("Ticked: %1").arg(allOf(ticked)));
}

CandidateRow SolvePage::rowFor(int candidate) const {
    const Puzzle& puzzle = task().entry->puzzle;
    CandidateRow row = CandidateRow::blank(task().answer.kind(), candidate);
    if (!task().isOpen() || task().givenAway.contains(candidate))
        row = CandidateRow::judged(puzzle, candidate, task().answer);
    row.ticked = task().ticks.contains(candidate);
    if (task().state == Task::State::Checked && task().ticks.contains(candidate))
        row.grade =
            task().answer.contains(candidate) ? CandidateRow::Grade::Right : CandidateRow::Grade::Extra;
    else if (task().state == Task::State::Checked && task().answer.contains(candidate))
        row.grade = CandidateRow::Grade::Missed;
    return row;
}

QString SolvePage::verdict() const {
    const Answer mistakes = task().mistakes();
    if (task().isOpen())
        return Text::tr("Tick all that fit");
    if (task().state == Task::State::Skipped)
        return headline(task().entry->puzzle, task().answer);
    if (mistakes.empty())
        return task().hints > 0 ? Text::tr("Right, with hints") : Text::tr("Right!");
    if (mistakes.size() > 1)
        return Text::tr("%n mistake(s)", nullptr, mistakes.size());
    return ((mistakes & task().answer).empty() ? Text::tr("Almost: %1 does not fit")
                                               : Text::tr("Almost: you missed %1"))
        .arg(namedTogether(mistakes));
}

void SolvePage::refresh() {
    const Round& round = m_trainer.round();
    showRows(task().answer.kind(), [this](int candidate) { return rowFor(candidate); });
    m_bar->refresh();
    refreshCommands(this);
    m_next->setText(std::ranges::any_of(round.tasks, &Task::isOpen) ? Text::tr("Next") : Text::tr("Results"));
    m_position->setText(Text::tr("Puzzle %1 of %2").arg(round.position + 1).arg(round.tasks.size()));
    m_dots->update();
    setHeadline(verdict());
    setQuestion(wordsFor(task().answer.kind()).question);
    showPicture();
    if (round.isAtSummary())
        m_summary->refresh();
    showInstead(round.isAtSummary() ? m_summary : nullptr);
}

/// While the task is open, the picture shows only the hint.
void SolvePage::showPicture() {
    const bool open = task().isOpen();
    const std::optional<int> hinted = task().hinted;
    const bool hintOnly = open && hinted && !task().givenAway.contains(*hinted);
    m_pictures->setCurrentWidget(editor());
    editor()->setAdvice(open ? wordsFor(task().answer.kind()).reminder
                             : Text::tr("Click a name to see why."));
    editor()->setFlipped(workspace().settings().flipped.get());
    editor()->present(task().entry->puzzle, open ? hinted : workspace().selected(), hintOnly);
}

} // namespace lineup::app
