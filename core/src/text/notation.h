#pragma once

#include "text/line.h"

// How chess players write moves and positions.
namespace lineup::text {

/// One word of a path: "e4", "e2e4", "Nxe5", "Крe2", "♘bd2", "exd5" or "e8Q". It may be a piece's letter
/// alone.
struct Move {
    std::optional<Piece> piece{};
    std::vector<Square> squares{};
};

std::optional<Move> moveIn(const Line& line, const Token& token);

/// Whether the word is a move with a square in it.
bool namesSquare(const Line& line, const Token& token);

/// Whether the line has the eight ranks of a position in FEN.
bool holdsPosition(const Line& line);

} // namespace lineup::text
