#include "gui/modes/practice/practice_page.h"

#include "gui/modes/practice/practice_bar.h"
#include "gui/modes/practice/round_dots.h"
#include "gui/widgets/accessibility.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

PracticePage::PracticePage(Trainer& trainer, const PageActions& actions, Exporter& exporter)
    : m_trainer(trainer), m_summary(new SummaryView(trainer, exporter, this)),
      m_position(shortLabel("roundPosition")), m_dots(new RoundDots(trainer)),
      m_hint(makeAction(this, "hint", Text::tr("Hint"), {Qt::CTRL | Qt::Key_I})),
      m_skip(makeAction(this, "skip", Text::tr("Skip"), {Qt::CTRL | Qt::Key_Right})),
      m_check(makeAction(this, "check", Text::tr("Check"),
                         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter})),
      m_next(makeAction(this, "next", Text::tr("Next"), m_skip->shortcuts() + m_check->shortcuts())) {
    setObjectName("practicePage");
    for (Editor* editor : m_editors)
        m_pictures->addWidget(editor);
    arrange(
        m_pictures, {actions.flip, actions.rules},
        holding(row(
            {m_position, {m_dots, 1}, m_hint, m_skip, primaryButtonFor(m_check), primaryButtonFor(m_next)})));
    frame()->insertWidget(0, new PracticeBar(trainer));

    bind(m_hint, &Trainer::hint);
    bind(m_skip, &Trainer::next);
    bind(m_check, &Trainer::check);
    bind(m_next, &Trainer::next);
    connect(&trainer, &Trainer::changed, this, &PracticePage::refresh);
    connect(lineup(), &LineupView::chosen, this, &PracticePage::choose);
    connect(lineup(), &LineupView::selectedChanged, this, &PracticePage::showProof);
    refresh();
}

void PracticePage::setFlipped(bool flipped) {
    for (Editor* editor : m_editors)
        editor->setFlipped(flipped);
}

void PracticePage::bind(QAction* action, void (Trainer::*move)()) {
    addAction(action);
    connect(action, &QAction::triggered, &m_trainer, move);
    connect(action, &QAction::triggered, this, [this] {
        if (showsPuzzle())
            announce(this, verdict() + ". " + editor()->caption());
    });
}

void PracticePage::choose(int candidate) {
    if (!task().isOpen())
        return;
    m_trainer.toggle(candidate);
    const QStringList ticked = titlesIn(task().ticks);
    announce(this,
             ticked.isEmpty() ? Text::tr("Nobody is ticked") : Text::tr("Ticked: %1").arg(allOf(ticked)));
}

CandidateRow PracticePage::rowFor(int candidate) const {
    const Puzzle& puzzle = task().entry->puzzle;
    CandidateRow row = CandidateRow::blank(task().answer.kind(), candidate);
    if (task().state == Task::State::Checked)
        row = CandidateRow::graded(puzzle, candidate, task().answer, task().ticks);
    else if (!task().isOpen() || task().givenAway.contains(candidate))
        row = CandidateRow::judged(puzzle, candidate, task().answer);
    row.ticked = task().ticks.contains(candidate);
    return row;
}

QString PracticePage::verdict() const {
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

void PracticePage::refresh() {
    const Round& round = m_trainer.round();
    const bool asking = !round.isAtSummary() && task().isOpen();
    QList<CandidateRow> rows;
    for (const int candidate : Answer::everyone(task().answer.kind()))
        rows << rowFor(candidate);
    lineup()->setRows(rows);
    // Once the answer is open, the first mistake comes up with its proof.
    const Answer mistakes = task().mistakes();
    lineup()->select(!task().isOpen() && !mistakes.empty() ? std::optional(*mistakes.begin()) : std::nullopt);
    for (QAction* action : {m_hint, m_skip, m_check})
        action->setVisible(asking);
    m_next->setVisible(!asking && !round.isAtSummary());
    m_next->setText(std::ranges::any_of(round.tasks, &Task::isOpen) ? Text::tr("Next") : Text::tr("Results"));
    m_position->setText(Text::tr("Puzzle %1 of %2").arg(round.position + 1).arg(round.tasks.size()));
    m_dots->update();
    setHeadline(verdict());
    setQuestion(wordsFor(task().answer.kind()).question);
    m_pictures->setCurrentWidget(m_editors[task().answer.kind()]);
    showProof();
    if (round.isAtSummary())
        m_summary->refresh();
    showInstead(round.isAtSummary() ? m_summary : nullptr);
    emit stateChanged();
}

void PracticePage::showProof() {
    const Kind kind = task().answer.kind();
    const auto hinted = task().hinted;
    m_editors[kind]->setAdvice(task().isOpen() ? wordsFor(kind).reminder
                                               : Text::tr("Click a name to see why."));
    m_editors[kind]->present(task().entry->puzzle, task().isOpen() ? hinted : lineup()->selected(),
                             task().isOpen() && hinted && !task().givenAway.contains(*hinted));
}

} // namespace lineup::app
