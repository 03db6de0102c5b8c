#include "gui/modes/practice/task_page.h"

#include "presentation/kinds.h"

namespace lineup::app {
namespace {

CandidateRow withTick(CandidateRow row, const Task& task, bool ticked, bool fits) {
    row.ticked = ticked;
    if (task.state == Task::State::Checked && ticked)
        row.grade = fits ? CandidateRow::Grade::Right : CandidateRow::Grade::Extra;
    else if (task.state == Task::State::Checked && fits)
        row.grade = CandidateRow::Grade::Missed;
    return row;
}

QList<CandidateRow> rowsFor(const Task& task) {
    QList<CandidateRow> rows;
    for (const int candidate : task.asked) {
        const CandidateRow row = task.isOpen() && !task.givenAway.contains(candidate)
                                     ? CandidateRow::blank(task.asked.kind(), candidate)
                                     : CandidateRow::judged(task.entry->puzzle, candidate, task.answer);
        rows << withTick(row, task, task.ticks.contains(candidate), task.answer.contains(candidate));
    }
    return rows << withTick({.number = Task::nobody, .name = nobodyIn(task)}, task, task.ticksNobody,
                            task.answer.empty());
}

} // namespace

TaskPage::TaskPage(Workspace& workspace, const PageCommands& commands) : Page(workspace) {
    for (Editor* editor : m_editors)
        m_pictures->addWidget(editor);
    arrange(m_pictures, {commands.flip, commands.rules});
    m_band = addBand();
}

/// While the task is open, the picture shows only the hint.
void TaskPage::showTask(Level level) {
    const Task& task = *workspace().task();
    const bool hintOnly = task.isOpen() && task.hinted && !task.givenAway.contains(*task.hinted);
    lineup()->setRows(rowsFor(task), workspace().selected());
    setQuestion(wordsFor(task.asked.kind()).question);
    m_pictures->setCurrentWidget(editor());
    const QString advice =
        task.isOpen() ? reminderFor(task.entry->puzzle, level) : Text::tr("Click a name to see why.");
    editor()->present(task.entry->puzzle, advice, workspace().settings().flipped.get(),
                      task.isOpen() ? task.hinted : workspace().selected(), hintOnly);
}

} // namespace lineup::app
