#pragma once

#include "gui/model/collection.h"

#include <QDate>

namespace lineup::app {

/// One puzzle of a round, and what the pupil has done with it.
struct Task {
    enum class State : quint8 { Open, Checked, Skipped };

    std::shared_ptr<const Entry> entry;
    Answer answer = solve(entry->puzzle);
    Answer ticks{answer.kind()};
    State state = State::Open;
    int hints = 0;
    std::optional<int> hinted{};     ///< The candidate that the current hint is about.
    Answer givenAway{answer.kind()}; ///< The candidates whose verdict a second hint has revealed.

    bool isOpen() const { return state == State::Open; }
    /// Those who are ticked but do not fit, and those who fit but are not ticked.
    Answer mistakes() const { return answer ^ ticks; }
    bool isRight() const { return state == State::Checked && mistakes().empty(); }

    /// The candidate whose proof is shown first, once the answer is open.
    std::optional<int> firstMistake() const;

    void toggle(int candidate);
    void hint();
};

/// Puzzles to solve in order, and then a summary.
struct Round {
    static constexpr int usualSize = 10;

    QList<Task> tasks{};
    int position = 0; ///< Past the last task, the summary is on show.
    QDate finished{};
    bool isRetry = false;

    static Round of(const Entries& entries);

    bool isAtSummary() const { return position >= tasks.size(); }
    /// At the summary, the last one.
    const Task& task() const { return tasks.at(std::min<qsizetype>(position, tasks.size() - 1)); }
    bool isUnderWay() const;
    int rightCount() const;
    int unaidedCount() const;
    Entries mistakes() const;
    /// Whether it was solved well enough, without hints, to go up a level.
    bool earnsPromotion() const;

    /// Goes on to the next open task, or to the summary. An open task that is left is skipped.
    void next();
};

} // namespace lineup::app
