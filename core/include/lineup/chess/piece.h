#pragma once

#include <lineup/chess/square.h>
#include <lineup/export.h>

namespace lineup {

enum class Piece : std::uint8_t { WhitePawn, BlackPawn, Knight, Bishop, Rook, Queen, King };

/// The judges' name for the piece, such as "white pawn".
LINEUP_EXPORT std::string_view name(Piece piece);

/// A pawn never stands on its own side's back rank; other pieces stand anywhere.
LINEUP_EXPORT bool canStand(Piece piece, Square square);

/// Where the piece can go in one move. A line ends on the first of the `stops` that it meets.
/// Pawns only walk forward: they neither capture nor promote.
LINEUP_EXPORT SquareSet moves(Piece piece, Square from, SquareSet stops = {});

} // namespace lineup
