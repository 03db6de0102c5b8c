#pragma once

#include "text/puzzle_lines.h"

namespace lineup::text {

/// Reads a grid as people type it. There must be at least one data line.
Reading parseHighlights(const PuzzleLines& lines);

} // namespace lineup::text
