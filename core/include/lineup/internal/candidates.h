#pragma once

#include <lineup/puzzle.h>

namespace lineup {

using Candidate = std::variant<Piece, Collector>;

/// Who has this number in the kind's answers.
LINEUP_EXPORT Candidate candidateAt(Kind kind, int number);
LINEUP_EXPORT std::optional<int> candidateNamed(Kind kind, std::string_view name);

/// The number of the piece that walks furthest, the piece with the fewest squares to switch, or the
/// collector with the fewest faces to change. Nothing if no piece can make even the first move.
LINEUP_EXPORT std::optional<int> closestCandidate(const Puzzle& puzzle);

} // namespace lineup
