#pragma once

#include "judge/stress_test.h"

namespace lineup::app {

struct Submission {
    QString path;
    QString name; ///< Its path within its folder, or as it was given.
};

/// The programs found in some files and folders.
struct Submissions {
    QList<Submission> programs;
    QStringList skipped{}; ///< Files in the folders that are not programs.
};

Submissions findSubmissions(const QStringList& paths);

/// The options for the standard 50 tests. They name no program.
StressOptions gradingOptions(Kind kind, Limits limits);

/// Runs every program on every test, several programs at once, and returns when all are graded. `onGraded`
/// gets each program's index and report. It is called from any thread, one call at a time.
void grade(const QList<Submission>& programs, const StressOptions& tests, const CancelCheck& isCancelled,
           const std::function<void(int index, const Report&)>& onGraded);

} // namespace lineup::app
