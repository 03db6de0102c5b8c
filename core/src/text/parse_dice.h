#pragma once

#include "text/puzzle_lines.h"

namespace lineup::text {

/// Reads three faces as people type them. There must be at least one data line.
Reading parseDice(const PuzzleLines& lines);

} // namespace lineup::text
