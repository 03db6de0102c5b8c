#pragma once

#include "io/writing.h"

#include <lineup/puzzle.h>

namespace lineup::app {

enum class PackageFormat : quint8 { Icpc, Testlib };

/// All that a judge needs for one puzzle: statements, tests, a validator, a checker and model solutions.
/// The `extra` tests follow the samples.
FolderContents problemPackage(Kind kind, PackageFormat format, std::vector<Puzzle> extra = {});

/// The statement in Markdown. `language` is "en" or "ru".
QString statementOf(Kind kind, const QString& language);

} // namespace lineup::app
