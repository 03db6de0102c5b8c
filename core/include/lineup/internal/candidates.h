#pragma once

#include <lineup/puzzle.h>

namespace lineup {

using Candidate = std::variant<Piece, Collector>;

/// The piece or collector that has this number in an `Answer` of this kind.
LINEUP_EXPORT Candidate candidateAt(Kind kind, int number);
LINEUP_EXPORT std::optional<int> candidateNamed(Kind kind, std::string_view name);

} // namespace lineup
