#pragma once

#include "judge/submissions.h"

namespace lineup::app {

/// The options for the standard 50 tests, and those of `extra` that are of this kind. No program is set.
StressOptions gradingOptions(Kind kind, Limits limits, std::vector<Puzzle> extra);

/// Grades each program that has no report, several at once, and returns when all are done. One that has no
/// kind gets the kind whose samples it answers, if there is one. `onGraded` gets each program's index, and
/// the program with its report, from any thread, one call at a time.
void grade(const QList<Submission>& programs, const PerKind<StressOptions>& tests,
           const CancelCheck& isCancelled, const std::function<void(int, const Submission&)>& onGraded);

} // namespace lineup::app
