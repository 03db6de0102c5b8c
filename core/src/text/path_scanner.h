#pragma once

#include "text/puzzle_lines.h"

// Groups a path's tokens into moves. `parsePath` then decides whether they make one path.
namespace lineup::text {

/// Squares that are written together: "e4", "Ng1-f3" or "e2 → e4 → e5".
struct WrittenMove : Move {
    const DataLine* data = nullptr;
    const Token* token = nullptr; ///< The first one with a square.
    std::optional<int> listNumber{};
    bool isMoveNumber = false;
    /// What separates it from the square before it on its line: " ", ",", "],[", "and", or ")" for a list
    /// number.
    std::string gap{};

    Excerpt where() const { return data->line.excerpt(*token); }
};

struct ScannedPath {
    std::optional<int> count;
    Excerpt countPlace;
    std::vector<WrittenMove> moves;
    int squareCount = 0;
    bool hasMoveNotation = false; ///< More than bare squares: "e2-e4", "Nf3", "e5+", "start: e2".
    /// The first error. Scanning goes on after it, because "this is a game" is the better message for "O-O".
    std::optional<ReadError> error;
};

ScannedPath scanPath(const PuzzleLines& lines);

} // namespace lineup::text
