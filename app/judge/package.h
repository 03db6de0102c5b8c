#pragma once

#include "io/writing.h"

#include <lineup/puzzle.h>

namespace lineup::app {

enum class PackageFormat : quint8 { Icpc, Testlib };

/// All that a judge needs for one puzzle: statements, tests, a validator, a checker and model solutions.
FolderContents problemPackage(Kind kind, PackageFormat format);

} // namespace lineup::app
