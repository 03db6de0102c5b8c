#pragma once

#include "judge/runner.h"
#include "judge/toolchain.h"

#include <QHash>

// Finds a toolchain's compiler or interpreter, and fills in its commands.
namespace lineup::app {

inline constexpr Limits compilerLimits{.time = std::chrono::minutes(2), .megabytes = 4096};

/// The value of each {name} in a toolchain's commands.
using Placeholders = QHash<QString, QString>;

/// Splits the pattern into words, and then replaces each {name}, so a value with spaces stays one word.
/// A name that is not in `values` is read as an environment variable.
QStringList expandWords(const QString& pattern, const Placeholders& values);

/// The PATH, and then the folders where installers put the toolchain without adding it to the PATH.
QStringList foldersToSearch(const Toolchain& toolchain);

/// The path of the first of the toolchain's tools that is installed, or empty if none is.
QString findTool(const Toolchain& toolchain, Runner& runner);

/// A command that runs a compiler in `folder`, and keeps the compiler's temporary files there.
ProcessCommand compilerCommand(const QStringList& words, const QString& folder);

} // namespace lineup::app
