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

    bool isOpen() const { return state == State::Open; }
    bool hasTicks() const { return ticksNobody || !ticks.empty(); }
    /// Those who are ticked but do not fit, and those who fit but are not ticked.
    Answer mistakes() const { return answer ^ ticks; }
    bool isRight() const { return state == State::Checked && mistakes().empty(); }
    /// The candidate whose proof is shown first, once the task is answered.
    std::optional<int> firstProof() const;

    void toggle(int candidate);
    void hint();
};

/// Puzzles to solve in order, and then a summary. Homework and a worksheet are rounds too.
struct Round {
    static constexpr int usualSize = 10;

    Level level = Level::Medium;
    QString name{};
    QList<Task> tasks{};
    int position = 0; ///< Past the last task, the summary is on show.
    QDate finished{};
    bool isRetry = false;
    bool isPutAside = false;

    static Round of(const Entries& entries, Level level = Level::Medium, const QString& name = {});

    bool isAtSummary() const { return position >= tasks.size(); }
    /// At the summary, the last one.
    const Task& task() const { return tasks.at(std::min<qsizetype>(position, tasks.size() - 1)); }
    bool isUnderWay() const;
    /// Whether the other has the same puzzles at the same level.
    bool asksTheSameAs(const Round& other) const;
    int rightCount() const;
    int unaidedCount() const;
    /// The right answers in a row, up to the task on show.
    int streak() const;
    Entries mistakes() const;

    /// Goes on to the next open task, or to the summary. An open task that is left is skipped.
    void next();
};

} // namespace lineup::app
