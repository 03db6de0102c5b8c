#pragma once

#include <lineup/puzzle.h>

#include <QString>

namespace lineup::app {

/// Reads a coach's tests: `001.in` with `001.ans`, or `01` with `01.a`. If any file is bad, prints an error
/// for each and returns nothing.
std::optional<std::vector<Puzzle>> readTestFolder(const QString& path, Kind kind);

} // namespace lineup::app
