#pragma once

#include "judge/corrections.h"
#include "judge/report.h"
#include "judge/submissions.h"

#include <memory>

namespace lineup::app {

/// The limits and the tests that one problem is graded with.
struct ProblemRules {
    Limits limits{};
    std::vector<Puzzle> own{};                        ///< The coach's own tests, which run first.
    std::optional<std::vector<Puzzle>> replacement{}; ///< In place of the standard 50.

    int testCount() const;
    bool operator==(const ProblemRules&) const = default;
};
using GradingRules = PerKind<ProblemRules>;

/// The judges' limits, and the standard tests.
GradingRules standardRules();
/// The options for grading a program by these rules. No program is set.
StressOptions gradingOptions(Kind kind, const ProblemRules& rules);

/// What running one program has shown.
struct Grade {
    std::optional<Kind> solves{}; ///< The problem whose samples it answers, or that the coach chose.
    bool isSilent = false;        ///< It ends without an error, and prints nothing.
    /// Whether the report is on a problem's tests. If not, it is on one sample, and gives no score.
    bool isScored = false;
    /// Of the tests, it keeps only the first failure. Its options have no puzzles.
    Report report;
    QStringList hidden{}; ///< The names of the other programs that it was not allowed to import.

    QString programDigest{}; ///< From the `GradingTask`.
    QString rulesDigest{};   ///< From `RulesDigests`. If either digest differs now, the grade is old.
    QDateTime time{};
    std::optional<int> earlierPoints{}; ///< What the file scored before it last changed.
};
using Grades = QMap<QString, std::shared_ptr<const Grade>>;

/// All that the coach decides about a class. Undo restores it as a whole.
struct Decisions {
    GradingRules rules = standardRules();
    Corrections corrections{};

    bool operator==(const Decisions&) const = default;
};

/// A class's files, what running them has shown, and the coach's decisions. `Marksheet` has the marks that
/// follow from these.
struct Gradebook {
    QUuid id{};
    QString folder{};
    Submissions found{};
    QDateTime foundAt{};
    Grades grades{}; ///< By `Submission::name`.
    Decisions decisions{};
    DecisionTimes decidedAt{};
    std::optional<Kind> onlyProblem{}; ///< Every program is graded on this one.

    /// A grade that replaces one of another version of the file keeps that version's score.
    void addGrades(const Grades& added);
    /// Replaces the decisions, and records the time of those that change.
    void decide(const Decisions& next);
};

Decisions merged(const Decisions& base, const Decisions& ours, const Decisions& theirs);
/// Keeps both sides' decisions, the later list of files, and each file's later grade.
Gradebook merged(const Gradebook& base, const Gradebook& ours, const Gradebook& theirs);
/// The same for a copy from elsewhere, which may be older or newer than ours in any of its decisions.
Gradebook mergedWithCopy(const Gradebook& ours, const Gradebook& copy);

} // namespace lineup::app
