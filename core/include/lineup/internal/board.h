#pragma once

#include <lineup/chess/piece.h>

namespace lineup {

inline constexpr std::array allPieces{Piece::WhitePawn, Piece::BlackPawn, Piece::Knight, Piece::Bishop,
                                      Piece::Rook,      Piece::Queen,     Piece::King};
inline constexpr SquareSet corners = SquareSet::fromBits(0x8100'0000'0000'0081);

/// The squares of the rank, file or diagonal that joins two squares, without those two. Empty if none does.
LINEUP_EXPORT SquareSet between(Square from, Square to);

} // namespace lineup
