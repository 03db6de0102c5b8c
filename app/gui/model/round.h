#pragma once

#include "gui/model/entry.h"
#include "gui/model/stamped.h"

#include <lineup/internal/lessons.h>

#include <QDate>
#include <QUuid>

namespace lineup::app {

/// One puzzle of a round, and what the pupil has done with it.
struct Task {
    enum class State : quint8 { Open, Checked, Skipped };
    static constexpr int nobody = -1; ///< The number of the row that says that none of the others fits.

    std::shared_ptr<const Entry> entry;
    Answer asked = Answer::everyone(kindOf(entry->puzzle));
    bool isAnyEnough = false; ///< See `Question`.
    State state = State::Open;
    bool isPutOff = false; ///< It was skipped once, and comes back before the end.
    Answer answer = solve(entry->puzzle) & asked;
    Answer ticks{answer.kind()};
    bool ticksNobody = false;
    int hints = 0;
    std::optional<int> hinted{};     ///< The candidate that the current hint is about.
    Answer givenAway{answer.kind()}; ///< The candidates whose verdict a second hint has revealed.
    Stamp stamp = 0;

    static Task of(const std::shared_ptr<const Entry>& entry, const Question& question) {
        return {.entry = entry, .asked = question.asked, .isAnyEnough = question.isAnyEnough};
    }
    /// The same question, with nothing done.
    Task fresh() const { return of(entry, {asked, isAnyEnough}); }

    Kind kind() const { return asked.kind(); }
    bool isOpen() const { return state == State::Open; }
    bool isChecked() const { return state == State::Checked; }
    bool hasTicks() const { return ticksNobody || !ticks.empty(); }
    /// Those who should be ticked, and are not.
    Answer missed() const;
    /// Those who are ticked but do not fit.
    Answer extra() const { return ticks - answer; }
    Answer mistakes() const { return missed() | extra(); }
    bool isRight() const { return isChecked() && mistakes().empty(); }
    /// The candidate whose proof is shown first, once the task is answered.
    std::optional<int> firstProof() const;

    /// Ticks or unticks a candidate, or `nobody`. A tick on one of the two clears the other.
    void toggle(int candidate);
    /// A first hint points at a candidate, and the next gives that candidate's verdict away.
    void hint();

    /// The ids of the entries do not count, since they are not saved.
    bool operator==(const Task& other) const;
};

/// Puzzles to solve in order, and then a summary. Homework and a worksheet are rounds too.
struct Round {
    /// Lineup deals a usual round. A retry is a second try at the mistakes of another round.
    enum class Purpose : quint8 { Usual, Homework, Retry };
    static constexpr int usualSize = 10;

    Level level = Level::Medium;
    QString name{};
    QList<Task> tasks{};
    int position = 0; ///< Past the last task, the summary is on show.
    QDate finished{}; ///< Invalid until the pupil first reaches the summary.

    // For a round that a pupil has taken.
    QUuid id{};
    Purpose purpose = Purpose::Homework;
    QUuid retryOf{};
    /// The level that a usual round was dealt for, if it is not `level`. Early releases asked about everybody
    /// at every level, as Medium does.
    std::optional<Level> dealtFor{};
    bool isErased = false; ///< Erased homework is kept out of sight, so that no merge brings it back.
    Stamp stamp = 0;

    // For homework.
    QUuid lesson{}; ///< The id of the teacher's lesson. Null if that is not known.
    Topics topics{};
    int attempt = 1;
    /// How many answers of an earlier attempt the pupil has said are somebody else's. This attempt began with
    /// the rest of them.
    int disownedCount = 0;
    QStringList namesakes{};           ///< Set only for handing in: see `HandIn::namesakes`.
    std::optional<int> doneAtHandIn{}; ///< The `doneCount` when it was last handed in.

    static Round of(const Entries& entries, Level level = Level::Medium, const QString& name = {},
                    const Topics& topics = {});

    /// The same homework, as it was set.
    Round fresh() const;

    bool isAtSummary() const { return position >= tasks.size(); }
    bool isFinished() const { return finished.isValid(); }
    /// The index of the task on show or, at the summary, of the last one.
    int taskIndex() const { return std::min(position, static_cast<int>(tasks.size()) - 1); }
    const Task& task() const { return tasks.at(taskIndex()); }
    /// Whether the pupil has begun the round, and has not finished it.
    bool isUnderWay() const;
    bool isUsualFor(Kind kind, Level atLevel) const;
    /// Whether the other has the same puzzles at the same level.
    bool asksTheSameAs(const Round& other) const;
    /// Whether it asks the same, and is not known to be of another lesson.
    bool isSameHomeworkAs(const Round& other) const;
    /// Whether the pupil has seen any answer or hint.
    bool hasShownAnswers() const;
    /// Whether all that is done has been handed in.
    bool isHandedIn() const { return doneAtHandIn == doneCount(); }
    Entries entries() const;
    /// The puzzles that are checked or skipped.
    int doneCount() const;
    int rightCount() const;
    /// The right answers that took no hint.
    int unaidedCount() const;
    /// The right answers in a row, up to the task on show.
    int streak() const;
    /// The tasks that were not answered rightly, with nothing done.
    QList<Task> tasksToRetry() const;

    /// Goes on to the next open task, then to those that were put off, and then to the summary.
    void next();

    bool operator==(const Round&) const = default;
};

} // namespace lineup::app
