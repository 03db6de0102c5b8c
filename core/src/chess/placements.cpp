#include "chess/conflicts.h"
#include "chess/lines.h"

#include <lineup/internal/placements.h>

#include <algorithm>

namespace lineup {
namespace {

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

} // namespace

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
    // Among equally good places, prefer those that blame the fewest lit squares.
    std::ranges::sort(best, [lit](const Placement& one, const Placement& other) {
        const int blamedByOne = (one.wrong & lit).size();
        const int blamedByOther = (other.wrong & lit).size();
        return blamedByOne == blamedByOther ? one.origin < other.origin : blamedByOne < blamedByOther;
    });
    return best;
}

std::vector<Placement> nearestPlacements(const Highlights& highlights, Piece piece) {
    std::vector<Placement> placements = bestPlacements(highlights, piece);
    const SquareSet blamed = placements.front().wrong;
    std::erase_if(placements, [blamed](const Placement& placement) { return placement.wrong != blamed; });
    return placements;
}

std::optional<HighlightsFault> clashBetweenPlacements(const Highlights& highlights, Piece piece) {
    const std::vector<Placement> best = bestPlacements(highlights, piece);
    SquareSet blamedBySome;
    SquareSet blamedByAll = SquareSet::all();
    for (const Placement& placement : best) {
        blamedBySome = blamedBySome | placement.wrong;
        blamedByAll = blamedByAll & placement.wrong;
    }
    if (blamedBySome == blamedByAll)
        return std::nullopt;

    // The plainest clash is between a square that the first placement blames, and one that only others do.
    const SquareSet disputed = (blamedBySome - blamedByAll) & highlights.lit;
    for (const Square blamed : disputed& best.front().wrong) {
        for (const Square reached : disputed - best.front().wrong) {
            if (!canReachAll(highlights, piece, {blamed, reached}))
                return faultAmong(highlights, piece, {blamed, reached});
        }
    }
    // The disputed squares may clash only with a square that no placement blames.
    const SquareSet suspects = highlights.lit - blamedByAll;
    return faultAmong(highlights, piece,
                      canReachAll(highlights, piece, suspects) ? highlights.lit : suspects);
}

} // namespace lineup
