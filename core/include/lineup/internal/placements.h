#pragma once

#include <lineup/chess/highlights.h>

#include <vector>

// Where a piece comes nearest to having the lit moves.
namespace lineup {

/// A true position: a piece on `origin`, among blockers that leave it exactly `moves`.
struct Placement {
    Square origin;
    SquareSet moves;
    SquareSet wrong; ///< The squares in which `moves` differs from the lit squares.
};

/// Every square on which the piece has the fewest squares wrong, which is none if it fits. Never empty.
/// Those that keep more of the lit squares come first.
LINEUP_EXPORT std::vector<Placement> bestPlacements(const Highlights& highlights, Piece piece);

/// The best placements that blame the same squares as the first does. Pictures and sentences use only these,
/// so that they agree with each other and with the proof's `toggle`.
LINEUP_EXPORT std::vector<Placement> nearestPlacements(const Highlights& highlights, Piece piece);

/// If the best placements blame different squares, the contradiction that they choose between.
LINEUP_EXPORT std::optional<HighlightsFault> clashBetweenPlacements(const Highlights& highlights,
                                                                    Piece piece);

} // namespace lineup
