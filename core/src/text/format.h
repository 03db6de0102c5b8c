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
Reading parsePath(const Sheet& sheet);
Reading parseHighlights(const Sheet& sheet);
Reading parseDice(const Sheet& sheet);

/// Reads the text between two separators. Nothing if it has only blank lines and comments.
std::optional<Reading> readPuzzle(std::string_view text, std::int64_t firstLineNumber,
                                  const ReadOptions& options);

/// The kind that a sheet most resembles, whether or not it can be read.
Kind likeliestKind(const Sheet& sheet);

inline Reading refusal(ReadError::Code code, Excerpt where, int expected = 0, int actual = 0) {
    return {.error = ReadError{code, std::move(where), expected, actual}};
}

} // namespace lineup::text
