#include "chess/conflicts.h"
#include "chess/lines.h"

#include <lineup/internal/placements.h>

namespace lineup {
namespace {

/// The unlit squares that reach all of `targets` on an empty board.
SquareSet emptyBoardOrigins(SquareSet lit, Piece piece, SquareSet targets) {
    SquareSet found = ~lit;
    for (auto target = targets.begin(); target != SquareSet::end() && !found.empty(); ++target)
        found = found & emptyBoardMoves(piece, *target);
    return found;
}

/// The unlit squares that reach all of `targets` without crossing an unlit square. Moves are
/// symmetric, so these are the squares that the piece attacks from every target.
SquareSet origins(SquareSet lit, Piece piece, SquareSet targets) {
    SquareSet found = emptyBoardOrigins(lit, piece, targets);
    for (auto target = targets.begin(); target != SquareSet::end() && !found.empty(); ++target)
        found = found & moves(piece, *target, ~lit);
    return found;
}

/// Two of the suspects that no origin reaches together, if there are such.
std::optional<SquareSet> conflictingPair(SquareSet lit, Piece piece, SquareSet suspects) {
    for (const Square first : suspects) {
        for (const Square second : suspects) {
            if (first < second && origins(lit, piece, {first, second}).empty())
                return SquareSet{first, second};
        }
    }
    return std::nullopt;
}

/// Suspects that no origin reaches together. Without any one of them, some origin reaches the rest.
SquareSet minimalConflict(SquareSet lit, Piece piece, SquareSet suspects) {
    // Two squares are the easiest proof to understand.
    const SquareSet start = conflictingPair(lit, piece, suspects).value_or(suspects);
    SquareSet needed = start;
    for (const Square square : start) {
        if (origins(lit, piece, needed - SquareSet{square}).empty())
            needed = needed - SquareSet{square};
    }
    return needed;
}

} // namespace

bool canReachAll(const Highlights& highlights, Piece piece, SquareSet targets) {
    return !origins(highlights.lit, piece, targets).empty();
}

HighlightsFault faultAmong(const Highlights& highlights, Piece piece, SquareSet suspects) {
    using Reason = HighlightsFault::Reason;
    HighlightsFault fault{.reason = Reason::OutOfReach,
                          .squares = minimalConflict(highlights.lit, piece, suspects),
                          .toggle = bestPlacements(highlights, piece).front().wrong};
    if (fault.squares.empty())
        fault.reason = Reason::NowhereToStand;
    else if (!emptyBoardOrigins(highlights.lit, piece, fault.squares).empty())
        fault.reason = Reason::Gap;
    return fault;
}

bool fits(const Highlights& highlights, Piece piece) {
    return !isPawn(piece) && canReachAll(highlights, piece, highlights.lit);
}

HighlightsProof prove(const Highlights& highlights, Piece piece) {
    if (isPawn(piece))
        return {{}, HighlightsFault{}};
    const SquareSet lit = highlights.lit;
    if (const SquareSet found = origins(lit, piece, lit); !found.empty())
        return {found, std::nullopt};
    return {{}, faultAmong(highlights, piece, lit)};
}

SquareSet blockers(const Highlights& highlights, Piece piece, Square origin) {
    return moves(piece, origin, ~highlights.lit) - highlights.lit;
}

} // namespace lineup
