#pragma once

#include <lineup/puzzle.h>

namespace lineup {

using Candidate = std::variant<Piece, Collector>;

/// The piece or collector that has this number in an `Answer` of this kind.
LINEUP_EXPORT Candidate candidateAt(Kind kind, int number);
LINEUP_EXPORT std::optional<int> candidateNamed(Kind kind, std::string_view name);

/// The candidate that is closest to fitting: the piece that walks furthest, the piece with the fewest squares
/// to toggle, or the collector with the fewest faces to change. Nothing if no piece can make the first move.
LINEUP_EXPORT std::optional<int> closestCandidate(const Puzzle& puzzle);

} // namespace lineup
