#include "chess/lines.h"

#include <lineup/chess/highlights.h>

#include <utility>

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

/// Lit squares that no origin reaches together. Without any one of them, some origin reaches the rest.
SquareSet minimalConflict(SquareSet lit, Piece piece) {
    // Two squares are the easiest proof to understand, so prefer a conflicting pair if there is one.
    const auto pairOrAll = [&] {
        for (const Square first : lit) {
            for (const Square second : lit) {
                if (first < second && origins(lit, piece, {first, second}).empty())
                    return SquareSet{first, second};
            }
        }
        return lit;
    };
    const SquareSet start = pairOrAll();
    SquareSet needed = start;
    for (const Square square : start) {
        if (origins(lit, piece, needed - SquareSet{square}).empty())
            needed = needed - SquareSet{square};
    }
    return needed;
}

/// The moves from `origin` that differ least from the lit squares. Each direction is independent.
SquareSet closestMoves(SquareSet lit, Piece piece, Square origin) {
    SquareSet chosen;
    const auto [steps, range] = movePattern(piece, origin);
    for (const Step step : steps) {
        SquareSet line;
        int gain = 0;
        int bestGain = 0;
        followLine(origin, step, range, [&](Square square) {
            line.insert(square);
            gain += lit.contains(square) ? 1 : -1;
            if (gain >= bestGain) {
                bestGain = gain;
                chosen = chosen | line;
            }
            return true;
        });
    }
    return chosen;
}

SquareSet minimalToggle(SquareSet lit, Piece piece) {
    // On a tie, clear as few lit squares as possible, to keep more of what the user drew.
    const auto cost = [lit](SquareSet toggle) { return std::pair(toggle.size(), (toggle & lit).size()); };
    SquareSet best = lit;
    for (const Square origin : SquareSet::all()) {
        const SquareSet toggle = lit ^ closestMoves(lit, piece, origin);
        if (cost(toggle) < cost(best))
            best = toggle;
    }
    return best;
}

} // namespace

bool fits(const Highlights& highlights, Piece piece) {
    return !isPawn(piece) && !origins(highlights.lit, piece, highlights.lit).empty();
}

HighlightsProof prove(const Highlights& highlights, Piece piece) {
    using Reason = HighlightsFault::Reason;
    if (isPawn(piece))
        return {{}, HighlightsFault{}};
    const SquareSet lit = highlights.lit;
    if (const SquareSet found = origins(lit, piece, lit); !found.empty())
        return {found, std::nullopt};

    HighlightsFault fault{Reason::OutOfReach, minimalConflict(lit, piece), minimalToggle(lit, piece)};
    if (fault.squares.empty())
        fault.reason = Reason::NowhereToStand;
    else if (!emptyBoardOrigins(lit, piece, fault.squares).empty())
        fault.reason = Reason::Gap;
    return {{}, fault};
}

SquareSet blockers(const Highlights& highlights, Piece piece, Square origin) {
    return moves(piece, origin, ~highlights.lit) - highlights.lit;
}

} // namespace lineup
