#include "gui/model/round.h"

namespace lineup::app {

std::optional<int> Task::firstMistake() const {
    return isOpen() || mistakes().empty() ? std::nullopt : std::optional(*mistakes().begin());
}

void Task::toggle(int candidate) {
    if (ticks.contains(candidate))
        ticks.erase(candidate);
    else
        ticks.insert(candidate);
}

void Task::hint() {
    if (hinted && !givenAway.contains(*hinted)) {
        givenAway.insert(*hinted);
    } else {
        // Hints are about the pupil's mistakes first, unless nothing is ticked: that would reveal the answer.
        const Answer open = Answer::everyone(answer.kind()) - givenAway;
        if (open.empty())
            return;
        const Answer wrong = ticks.empty() ? Answer(answer.kind()) : mistakes() & open;
        hinted = *(wrong.empty() ? open : wrong).begin();
    }
    ++hints;
}

Round Round::of(const Entries& entries) {
    Round round;
    for (const auto& entry : entries)
        round.tasks << Task{entry};
    return round;
}

bool Round::isUnderWay() const {
    return !finished.isValid() &&
           (position > 0 || !task().isOpen() || !task().ticks.empty() || task().hints > 0);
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

bool Round::earnsPromotion() const {
    constexpr int needed = 8;
    return finished.isValid() && unaidedCount() >= needed;
}

void Round::next() {
    if (!isAtSummary() && task().isOpen())
        tasks[position].state = Task::State::Skipped;
    position = static_cast<int>(std::ranges::find_if(std::as_const(tasks), &Task::isOpen) - tasks.cbegin());
    if (isAtSummary() && !finished.isValid())
        finished = QDate::currentDate();
}

} // namespace lineup::app
