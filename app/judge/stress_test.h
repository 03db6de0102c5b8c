#pragma once

#include "judge/report.h"

namespace lineup::app {

using ProgressCallback = std::function<void(const Report&)>;

/// Builds a program and tests it as a judge would. Blocks, and returns nothing if it is cancelled.
/// `onProgress` gets the report so far, from any thread, one call at a time.
/// If the program is `built` already, that build is tested.
std::optional<Report> stressTest(const StressOptions& options, const CancelCheck& isCancelled,
                                 const ProgressCallback& onProgress,
                                 const std::optional<BuildResult>& built = {});

} // namespace lineup::app
