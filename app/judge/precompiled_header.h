#pragma once

#include "judge/options.h"
#include "judge/runner.h"

// Speeds up the builds of C++ sources that include the whole standard library.
namespace lineup::app {

/// Whether the first thing in the source includes bits/stdc++.h. Only then is a precompiled header safe.
bool startsWithWholeLibrary(const Source& source);

enum class BuildType : quint8 { Plain, Checked };

/// Precompiles bits/stdc++.h into the options' `headerFolder`. Does nothing if they name no such folder, or
/// if the header is there already.
void precompileHeader(const StressOptions& options, BuildType type, const CancelCheck& isCancelled);

} // namespace lineup::app
