#pragma once

#include "gui/model/round.h"
#include "judge/pupil.h"

#include <lineup/internal/table.h>

#include <QMap>
#include <QSet>

#include <map>

// All that Practice keeps of one pupil. It is laid out so that two copies can always be merged: answers only
// accumulate, a choice has a stamp, and what is removed leaves a record.
namespace lineup::app {

/// Who the progress belongs to.
struct Identity {
    Pupil pupil{};
    Stamp stamp = 0; ///< When the name was given.
    bool isForgotten = false;

    /// All that remains of a pupil who is forgotten.
    static Identity forgotten(const QUuid& id) { return {.pupil = {.id = id}, .isForgotten = true}; }

    bool operator==(const Identity& other) const;
};

/// Where the pupil is in Practice.
struct Place {
    Kind kind = Kind::Path;
    bool isMaking = false; ///< The pupil has chosen Make one, and not Solve.
    QUuid round{};         ///< The round on show. Null until one is chosen.

    bool operator==(const Place&) const = default;
};

struct Tally {
    int played = 0;
    int right = 0;

    bool operator==(const Tally&) const = default;
};

/// The pupil's progress with one kind of puzzle in Solve.
struct KindTraining {
    Stamped<Level> level{Level::Easy};
    Stamped<Weaknesses> weaknesses{};
    /// Each launch counts under an id of its own, so that a merge neither drops nor doubles an answer.
    QMap<QUuid, Tally> tallies{};

    Tally total() const;
    bool operator==(const KindTraining&) const = default;
};

using Rounds = QMap<QUuid, Round>;

/// The pupil's progress in Solve.
struct Training {
    Stamped<Place> place{};
    PerKind<KindTraining> byKind{};
    Rounds rounds{};
    /// The usual rounds and second tries that the pupil has left for good, with the stamp that each had then.
    /// A copy that was worked on later, in another window, is not closed.
    QMap<QUuid, Stamp> closedRounds{};
    bool sawExample = false; ///< See `Trainer::showsExample`.

    /// Every attempt at homework that is not erased, the latest first.
    QList<Round> homework() const;
    /// Every attempt at this homework, the erased ones too, in the order of their numbers.
    QList<Round> everyAttemptAt(const Round& assigned) const;
    /// That attempt, and the pupil's others at the same homework, since the first one is the mark.
    QList<Round> attemptsToHandIn(const Round& attempt) const;
    /// The attempt at this homework that the pupil would go on with. It is an erased one if there is no
    /// other.
    std::optional<Round> attemptAt(const Round& assigned) const;
    /// The attempt that the pupil would be marked on: the first, or the last that has replaced somebody
    /// else's answers.
    std::optional<Round> markedAttemptAt(const Round& assigned) const;
    bool hasAnswersToDisown(const Round& assigned) const {
        return markedAttemptAt(assigned).value_or(Round()).doneCount() > 0;
    }

    bool operator==(const Training&) const = default;
};

/// The pupil's progress with one kind of puzzle in Make one.
struct Making {
    std::optional<Answer> goal{};
    std::optional<Puzzle> attempt{};
    Stamp stamp = 0;                 ///< Of the goal and the attempt.
    std::map<Answer, Puzzle> made{}; ///< The pupil's smallest puzzle for each lineup found.

    bool operator==(const Making&) const = default;
};

struct Progress {
    Identity identity{};
    Training training{};
    PerKind<Making> making{};

    const Pupil& pupil() const { return identity.pupil; }
    /// Whether the pupil has answered or made anything, or has taken homework.
    bool hasWork() const;

    bool operator==(const Progress&) const = default;
};

} // namespace lineup::app
