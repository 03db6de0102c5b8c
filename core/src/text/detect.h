#pragma once

#include "text/puzzle_lines.h"

// Decides which kind of puzzle a text is.
namespace lineup::text {

/// Reads the text between two separators. Nothing if it has only blank lines and comments.
std::optional<Reading> readPuzzle(std::string_view text, std::int64_t firstLineNumber,
                                  const ReadOptions& options);

/// The kind that the lines most resemble, whether or not they can be read.
Kind likeliestKind(const PuzzleLines& lines);

/// Whether the lines are squares with no count and no moves, which could be a path or lit squares.
bool isBareSquares(const PuzzleLines& lines);

} // namespace lineup::text
