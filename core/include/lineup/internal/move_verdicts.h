#pragma once

#include <lineup/chess/path.h>

// A verdict on every move of a path, where `prove` stops at the first fault. Move 0 is the starting square.
namespace lineup {

/// Why the piece cannot make this move, whether or not it can make the earlier ones. Nothing if it can.
LINEUP_EXPORT std::optional<PathFault> faultAt(const Path& path, Piece piece, int move);

/// Whether the piece can make each move. All are true exactly when it fits.
LINEUP_EXPORT std::vector<bool> moveVerdicts(const Path& path, Piece piece);

} // namespace lineup
