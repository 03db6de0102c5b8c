#pragma once

#include "text/puzzle_lines.h"

// Reads lists of squares as people type them. There must be at least one data line.
namespace lineup::text {

Reading parsePath(const PuzzleLines& lines);

/// Reads the list as the lit squares of Highlights.
Reading parseLitSquares(const PuzzleLines& lines);

} // namespace lineup::text
