#pragma once

#include <lineup/chess/highlights.h>

namespace lineup {

/// Whether some unlit square reaches all the targets without crossing an unlit square.
bool canReachAll(const Highlights& highlights, Piece piece, SquareSet targets);

/// The smallest contradiction among the suspects, which are lit squares that the piece cannot reach all of.
HighlightsFault faultAmong(const Highlights& highlights, Piece piece, SquareSet suspects);

} // namespace lineup
