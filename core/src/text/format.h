#pragma once

#include "text/sheet.h"

#include <lineup/internal/exact.h>

namespace lineup::text {

using Exact = std::variant<Puzzle, Mismatch>;

/// All that reading and writing need to know about one kind of puzzle.
struct Format {
    /// The bytes that the judge's input can begin with. No two kinds share one.
    std::string_view firstBytes;
    /// Reads the judge's format and nothing else. It is the validator's parser and the reader's fast lane.
    Exact (*readExact)(std::string_view text, int maxMoves);
    /// Reads a sheet that has data, as people type it.
    Reading (*parse)(const Sheet&);
    /// How an answer is written: a count first or not, what parts the names, and what stands for none.
    bool counted;
    char separator;
    std::string_view nobody;
};

const Format& formatOf(Kind kind);
std::optional<Kind> kindByFirstByte(std::string_view text);

Exact exactPath(std::string_view text, int maxMoves);
Exact exactHighlights(std::string_view text, int maxMoves);
Exact exactDice(std::string_view text, int maxMoves);

} // namespace lineup::text
