#include "gui/model/round.h"

namespace lineup::app {

std::optional<int> Task::firstProof() const {
    const Answer wrong = (ticks - answer).empty() ? mistakes() : ticks - answer;
    return isOpen() ? std::nullopt : bestMatch(entry->puzzle, wrong.empty() ? asked : wrong);
}

void Task::toggle(int candidate) {
    Answer row(ticks.kind());
    row.insert(candidate);
    ticksNobody = candidate == nobody && !ticksNobody;
    ticks = candidate == nobody ? row : ticks ^ row;
}

void Task::hint() {
    const Answer extra = ticks - answer - givenAway;
    if (hinted && !givenAway.contains(*hinted))
        givenAway.insert(*hinted);
    else
        hinted = bestMatch(entry->puzzle, extra.empty() ? asked - ticks - givenAway : extra);
    hints += hinted ? 1 : 0;
}

Round Round::of(const Entries& entries, Level level, const QString& name) {
    Round round{level, name};
    for (const auto& entry : entries)
        round.tasks << Task{entry, askedAbout(entry->puzzle, level)};
    return round;
}

bool Round::isUnderWay() const {
    return !finished.isValid() && (position > 0 || task().hasTicks() || task().hints > 0);
}

bool Round::asksTheSameAs(const Round& other) const {
    const auto puzzleOf = [](const Task& one) { return one.entry->puzzle; };
    return level == other.level && std::ranges::equal(tasks, other.tasks, {}, puzzleOf, puzzleOf);
}

int Round::rightCount() const {
    return static_cast<int>(std::ranges::count_if(tasks, &Task::isRight));
}

int Round::unaidedCount() const {
    return static_cast<int>(
        std::ranges::count_if(tasks, [](const Task& one) { return one.isRight() && one.hints == 0; }));
}

Entries Round::mistakes() const {
    Entries entries;
    for (const Task& one : tasks) {
        if (!one.isRight())
            entries << one.entry;
    }
    return entries;
}

int Round::streak() const {
    const auto last = tasks.crend() - position - 1;
    return static_cast<int>(std::find_if_not(last, tasks.crend(), std::mem_fn(&Task::isRight)) - last);
}

void Round::next() {
    if (!isAtSummary() && task().isOpen())
        tasks[position].state = Task::State::Skipped;
    position = static_cast<int>(std::ranges::find_if(std::as_const(tasks), &Task::isOpen) - tasks.cbegin());
    if (isAtSummary() && !finished.isValid())
        finished = QDate::currentDate();
}

} // namespace lineup::app
