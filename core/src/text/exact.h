#pragma once

#include <lineup/internal/validate.h>

// Readers of the judges' formats, byte for byte. They share one signature, though only a path has moves.
namespace lineup::text {

using Exact = std::variant<Puzzle, Mismatch>;

Exact exactPath(std::string_view text, int maxMoves);
Exact exactHighlights(std::string_view text, int maxMoves);
Exact exactDice(std::string_view text, int maxMoves);

} // namespace lineup::text
