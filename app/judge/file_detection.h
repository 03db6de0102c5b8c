#pragma once

#include "judge/build.h"

namespace lineup::app {

/// The program, set to use files in place of the standard streams if it turns out to want them.
Program withDetectedFiles(const Program& program, const StressOptions& options, Runner& runner);

} // namespace lineup::app
