#pragma once

#include <lineup/internal/validate.h>

namespace lineup::text {

/// The byte at which a text stops following the judge's format.
struct Mismatch {
    InputFault::Expected expected = InputFault::Expected::FileEnd;
    std::size_t offset = 0;
};

/// The only kind whose exact format can begin as this text does.
std::optional<Kind> kindByFirstByte(std::string_view text);

/// Reads the judge's format and nothing else. It is the validator's parser and the reader's fast lane.
std::variant<Puzzle, Mismatch> readExact(std::string_view text, Kind kind, int maxMoves);

} // namespace lineup::text
