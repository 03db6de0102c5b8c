#pragma once

#include <lineup/puzzle.h>

#include <string>

namespace lineup {

/// The judge's input, to the byte.
LINEUP_EXPORT std::string toText(const Puzzle& puzzle);

/// The judge's output, to the byte.
LINEUP_EXPORT std::string toText(const Answer& answer);

/// A face as the judge writes it, such as "W ..", with no line end.
LINEUP_EXPORT std::string toText(Face face);

} // namespace lineup
