#pragma once

#include <lineup/chess/path.h>

namespace lineup {

inline constexpr auto allPieces = Path::candidates;
inline constexpr SquareSet corners = SquareSet::fromBits(0x8100'0000'0000'0081);

/// The squares strictly between two squares on a rank, file or diagonal. Empty if they share no line.
LINEUP_EXPORT SquareSet between(Square from, Square to);

} // namespace lineup
