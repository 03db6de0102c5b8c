#pragma once

#include <lineup/internal/board.h>

#include <span>

namespace lineup {

struct Step {
    int files = 0;
    int ranks = 0;
};

/// How a piece moves: it picks one of `steps` and repeats it up to `range` times.
struct MovePattern {
    std::span<const Step> steps;
    int range = 1;
};

MovePattern movePattern(Piece piece, Square from);

constexpr std::optional<Square> operator+(Square square, Step step) {
    return Square::at(square.file() + step.files, square.rank() + step.ranks);
}

constexpr bool isPawn(Piece piece) {
    return piece == Piece::WhitePawn || piece == Piece::BlackPawn;
}

/// Visits the squares of one line outwards from `from`, while `visit` returns true.
template <typename Visit>
void followLine(Square from, Step step, int range, Visit visit) {
    for (auto square = from + step; square && range > 0 && visit(*square); square = *square + step)
        --range;
}

/// The moves on an empty board, looked up in a table.
SquareSet emptyBoardMoves(Piece piece, Square from);

} // namespace lineup
