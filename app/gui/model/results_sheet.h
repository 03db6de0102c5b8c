#pragma once

#include "gui/model/lesson.h"

namespace lineup::app {

/// One pupil's results for a lesson. The first attempt is the mark, unless the teacher chooses another.
struct ResultsRow {
    Pupil pupil{};
    QList<std::optional<TaskMark>> marks{}; ///< One for each column. Nothing if the pupil was not given it.
    QList<int> otherScores{};               ///< The right answers in each attempt that does not count.
    /// The hand-in that the teacher may count in place of the first attempt: one in which the pupil has
    /// replaced somebody else's answers, or else the last. Null if there is only a first attempt.
    QUuid laterHandIn{};
    /// The hand-ins of all attempts but the first. Any of them may be a namesake's.
    QList<QUuid> laterAttempts{};
    bool isAttemptChosen = false;
    int disownedCount = 0;   ///< How many answers the pupil says are somebody else's.
    bool isDisputed = false; ///< The pupil has disowned answers, and the teacher has not chosen an attempt.
    QList<std::optional<TaskMark>> laterMarks{}; ///< Those of `laterHandIn`, while the row is disputed.
    QDate date{};                                ///< When the mark was handed in.
    bool lacksFirstAttempt = false;              ///< `marks` are then a later attempt's.
    bool hasNamesake = false;
    QStringList absentNamesakes{}; ///< Those of `HandIn::namesakes` who have handed in nothing.
    QStringList otherNames{};      ///< Of other rows that came from the same profile.

    bool hasTotal() const { return !lacksFirstAttempt && !isDisputed; }
    /// Whether the mark in this column depends on which attempt the teacher chooses.
    bool isDisputedAt(qsizetype column) const;
    /// The marks that the pupil has, without the gaps.
    QList<TaskMark> givenMarks() const;
    int rightCount() const;
    int hintCount() const;
};

/// The table that follows from a lesson's results. It has a column for each puzzle that anybody was given, so
/// it holds even if the lesson has changed since it was sent.
struct ResultsSheet {
    /// For each column, its puzzle's number in the lesson. Those that have left it are numbered after its
    /// end.
    QList<int> numbers{};
    QList<ResultsRow> rows{}; ///< In the order of a class list.

    static ResultsSheet of(const Lesson& lesson);

    /// Null if there is no such pupil.
    const ResultsRow* rowOf(const QUuid& pupil) const;
};

} // namespace lineup::app
