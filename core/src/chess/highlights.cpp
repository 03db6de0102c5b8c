#include "chess/lines.h"

#include <lineup/internal/placements.h>

#include <algorithm>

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

/// The suspects are lit squares that no origin reaches all of.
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

} // namespace

bool fits(const Highlights& highlights, Piece piece) {
    return !isPawn(piece) && !origins(highlights.lit, piece, highlights.lit).empty();
}

HighlightsProof prove(const Highlights& highlights, Piece piece) {
    if (isPawn(piece))
        return {{}, HighlightsFault{}};
    const SquareSet lit = highlights.lit;
    if (const SquareSet found = origins(lit, piece, lit); !found.empty())
        return {found, std::nullopt};
    return {{}, faultAmong(highlights, piece, lit)};
}

std::vector<Placement> bestPlacements(const Highlights& highlights, Piece piece) {
    const SquareSet lit = highlights.lit;
    std::vector<Placement> best;
    for (const Square origin : SquareSet::all()) {
        const SquareSet closest = closestMoves(lit, piece, origin);
        const Placement placement{.origin = origin, .moves = closest, .wrong = lit ^ closest};
        if (!best.empty() && placement.wrong.size() < best.front().wrong.size())
            best.clear();
        if (best.empty() || placement.wrong.size() == best.front().wrong.size())
            best.push_back(placement);
    }
    std::ranges::stable_sort(best, {}, [lit](const Placement& one) { return (one.wrong & lit).size(); });
    return best;
}

std::optional<HighlightsFault> clashBetweenPlacements(const Highlights& highlights, Piece piece) {
    SquareSet blamedBySome;
    SquareSet blamedByAll = SquareSet::all();
    for (const Placement& placement : bestPlacements(highlights, piece)) {
        blamedBySome = blamedBySome | placement.wrong;
        blamedByAll = blamedByAll & placement.wrong;
    }
    if (blamedBySome == blamedByAll)
        return std::nullopt;
    // The disputed squares may agree with each other, and clash only with a square that nobody blames.
    const SquareSet disputed = (blamedBySome - blamedByAll) & highlights.lit;
    for (const SquareSet suspects : {disputed, highlights.lit - blamedByAll}) {
        if (origins(highlights.lit, piece, suspects).empty())
            return faultAmong(highlights, piece, suspects);
    }
    return faultAmong(highlights, piece, highlights.lit);
}

SquareSet blockers(const Highlights& highlights, Piece piece, Square origin) {
    return moves(piece, origin, ~highlights.lit) - highlights.lit;
}

} // namespace lineup
