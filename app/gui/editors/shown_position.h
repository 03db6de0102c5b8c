#pragma once

#include <lineup/chess/piece.h>

namespace lineup::app {

/// Lit squares with a piece among them, and the rules for moving that piece and its blockers. Each edit
/// returns a new position, or the same one if the edit makes no sense.
struct ShownPosition {
    SquareSet lit{};
    Piece piece = Piece::Queen;
    Square origin{};
    SquareSet places{}; ///< The marked squares on which the piece would have the same moves.

    /// The piece on an empty board.
    static ShownPosition alone(Piece piece, Square origin);

    /// On a marked place the lights stay. Elsewhere, the piece's full moves from there are lit.
    ShownPosition withPieceOn(Square square) const;
    /// Puts out a lit square, and those behind it.
    ShownPosition withBlockerOn(Square square) const;
    /// Lights the blocker's square, and those behind it.
    ShownPosition withoutBlocker(Square blocker) const;
    /// The blocker slides to the nearest square of its own line, or goes to a lit square well away from it.
    ShownPosition withBlockerMoved(Square blocker, Square square) const;

    bool operator==(const ShownPosition&) const = default;

private:
    /// The square itself, and the rest of the piece's line beyond it.
    SquareSet shadowOf(Square square) const;
};

} // namespace lineup::app
