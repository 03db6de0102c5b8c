#pragma once

#include "gui/model/collection.h"

#include <lineup/internal/lessons.h>

#include <QDate>

namespace lineup::app {

/// One puzzle of a round, and what the pupil has done with it.
struct Task {
    enum class State : quint8 { Open, Checked, Skipped };
    static constexpr int nobody = -1; ///< The number of the row that says that none of the others fits.

    std::shared_ptr<const Entry> entry;
    Answer asked = Answer::everyone(kindOf(entry->puzzle));
    State state = State::Open;
    Answer answer = solve(entry->puzzle) & asked;
    Answer ticks{answer.kind()};
    bool ticksNobody = false;
    int hints = 0;
    std::optional<int> hinted{};     ///< The candidate that the current hint is about.
    Answer givenAway{answer.kind()}; ///< The candidates whose verdict a second hint has revealed.

    Kind kind() const { return asked.kind(); }
    bool isOpen() const { return state == State::Open; }
    bool hasTicks() const { return ticksNobody || !ticks.empty(); }
    /// Those who fit but are not ticked.
    Answer missed() const { return answer - ticks; }
    /// Those who are ticked but do not fit.
    Answer extra() const { return ticks - answer; }
    Answer mistakes() const { return missed() | extra(); }
    bool isRight() const { return state == State::Checked && mistakes().empty(); }
    /// The candidate whose proof is shown first, once the task is answered.
    std::optional<int> firstProof() const;

    /// Ticks or unticks a candidate, or `nobody`. A tick on one of the two clears the other.
    void toggle(int candidate);
    /// A first hint points at a candidate, and the next gives that candidate's verdict away.
    void hint();
};

/// Puzzles to solve in order, and then a summary. Homework and a worksheet are rounds too.
struct Round {
    static constexpr int usualSize = 10;

    Level level = Level::Medium;
    QString name{};
    QList<Task> tasks{};
    int position = 0; ///< Past the last task, the summary is on show.
    QDate finished{}; ///< Invalid until the pupil first reaches the summary.
    bool isRetry = false;
    bool isPutAside = false;

    static Round of(const Entries& entries, Level level = Level::Medium, const QString& name = {});

    bool isAtSummary() const { return position >= tasks.size(); }
    bool isFinished() const { return finished.isValid(); }
    /// The index of the task on show or, at the summary, of the last one.
    int taskIndex() const { return std::min(position, static_cast<int>(tasks.size()) - 1); }
    const Task& task() const { return tasks.at(taskIndex()); }
    /// Whether the pupil has begun the round, and has not finished it.
    bool isUnderWay() const;
    /// Whether the other has the same puzzles at the same level.
    bool asksTheSameAs(const Round& other) const;
    int rightCount() const;
    /// The right answers that took no hint.
    int unaidedCount() const;
    /// The right answers in a row, up to the task on show.
    int streak() const;
    /// The puzzles that were not answered rightly.
    Entries mistakes() const;

    /// Goes on to the next open task, or to the summary. An open task that is left is skipped.
    void next();
};

} // namespace lineup::app
