#pragma once

#include <lineup/chess/piece.h>

#include <array>

namespace lineup {

/// The squares that a vanished piece could move to, among other pieces that vanished too.
struct Highlights {
    static constexpr Kind kind = Kind::Highlights;
    static constexpr std::array candidates{Piece::Bishop, Piece::King, Piece::Knight, Piece::Queen,
                                           Piece::Rook};

    SquareSet lit;

    bool operator==(const Highlights&) const = default;
};

struct HighlightsFault {
    enum class Reason : std::uint8_t {
        NowhereToStand, ///< Every square is lit.
        OutOfReach,     ///< No unlit square reaches all of `squares`, even on an empty board.
        Gap,            ///< Reaching all of `squares` means crossing an unlit square.
    };

    Reason reason = Reason::OutOfReach;
    SquareSet squares; ///< Lit squares that contradict each other, with none to spare.
    SquareSet toggle;  ///< The fewest squares to switch so that the piece fits.
};

struct HighlightsProof {
    SquareSet origins;                    ///< Every square that the piece could have stood on.
    std::optional<HighlightsFault> fault; ///< Set exactly when there is no origin.
};

/// Pawns take no part in this puzzle: they never fit, and their proof names no squares.
LINEUP_EXPORT bool fits(const Highlights& highlights, Piece piece);
LINEUP_EXPORT HighlightsProof prove(const Highlights& highlights, Piece piece);

/// Where friendly pieces must stand for the piece on one of its origins to have exactly the lit moves.
LINEUP_EXPORT SquareSet blockers(const Highlights& highlights, Piece piece, Square origin);

} // namespace lineup
