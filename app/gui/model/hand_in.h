#pragma once

#include "gui/model/round.h"
#include "judge/pupil.h"

namespace lineup::app {

/// How a pupil did on one puzzle.
struct TaskMark {
    QString title{};
    std::optional<Task> task{}; ///< The earliest results files have no puzzles.
    Task::State state = Task::State::Open;
    int hints = 0;
    QList<Candidate> missed{};
    QList<Candidate> extra{};

    static TaskMark of(const Task& task);

    bool isOpen() const { return state == Task::State::Open; }
    bool isRight() const { return state == Task::State::Checked && missed.isEmpty() && extra.isEmpty(); }
    bool operator==(const TaskMark&) const = default;
};

/// One pupil's attempt at a homework, as it was handed in.
struct HandIn {
    // A child may take "Change my name" for a way to sign in, so these two differ for each name of a profile.
    QUuid id{}; ///< The same each time that the attempt is handed in.
    QUuid pupil{};
    QUuid profile{}; ///< The pupil's id on their own computer.
    QString pupilName{};
    int attempt = 1;       ///< Its number.
    int disownedCount = 0; ///< See `Round::disownedCount`.
    /// Pupils with the same first name who had begun this homework on that computer. One of them may be this
    /// pupil, who then had seen some answers.
    QStringList namesakes{};
    QDateTime started{}; ///< When the first puzzle was answered.
    QDateTime time{};
    QList<TaskMark> marks{};

    int doneCount() const;
    int rightCount() const;
    bool operator==(const HandIn&) const = default;
};

/// Of two hand-ins of one attempt. Answers only accumulate, so the fuller is the later, whatever the clocks
/// say.
HandIn laterOf(const HandIn& ours, const HandIn& theirs);

/// What one file of results holds.
struct ResultsFile {
    QString fileName{};
    Round homework{}; ///< With nothing done. It has no tasks if the file has no puzzles.
    bool isOfFirstRelease = false;
    QList<HandIn> attempts{};
};

/// The candidates' names as a judge spells them.
QStringList judgeNamesOf(const QList<Candidate>& candidates);
/// Nothing if the name is nobody's.
std::optional<Candidate> candidateCalled(const QString& judgeName);

} // namespace lineup::app
