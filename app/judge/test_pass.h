#pragma once

#include "judge/report.h"

namespace lineup::app {

/// Runs one build of a program on a puzzle. Returns nothing if that build cannot give a verdict.
using TestFunction = std::function<std::optional<TestRun>(const Puzzle&, Runner&)>;

/// Runs the tests once, on several threads. Tests start in order and all that started are finished, so the
/// first failure is always the earliest. Returns nothing if `test` gave no verdict and none failed.
std::optional<TestResults> runTestPass(const StressOptions& options, const TestFunction& test,
                                       const CancelCheck& isCancelled,
                                       const std::function<void(const TestResults&, int done)>& onProgress);

} // namespace lineup::app
