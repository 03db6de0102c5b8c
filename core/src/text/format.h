#pragma once

#include "text/puzzle_lines.h"

#include <lineup/internal/validate.h>

namespace lineup::text {

using Exact = std::variant<Puzzle, Mismatch>;

/// All that reading and writing need to know about one kind of puzzle.
struct Format {
    /// The bytes that the judge's input can begin with. No two kinds share one.
    std::string_view firstBytes;
    /// Reads the judge's format and nothing else. The validator uses it, and the reader tries it first.
    Exact (*readExact)(std::string_view text, int maxMoves);
    /// Reads the format as people type it. There must be at least one data line.
    Reading (*parse)(const PuzzleLines&);
    /// How an answer is written: whether a count comes first, what separates names, and the text for none.
    bool counted;
    char separator;
    std::string_view nobody;
};

const Format& formatOf(Kind kind);
std::optional<Kind> kindByFirstByte(std::string_view text);

/// Reads a list of squares as a path, or as the lit squares of Highlights.
Reading parseSquares(const PuzzleLines& lines, Kind kind);
Reading parseHighlights(const PuzzleLines& lines);
Reading parseDice(const PuzzleLines& lines);
/// Whether the lines are squares with no count and no moves, which could be a path or lit squares.
bool isBareSquares(const PuzzleLines& lines);

/// Reads the text between two separators. Nothing if it has only blank lines and comments.
std::optional<Reading> readPuzzle(std::string_view text, std::int64_t firstLineNumber,
                                  const ReadOptions& options);

/// The kind that the lines most resemble, whether or not they can be read.
Kind likeliestKind(const PuzzleLines& lines);

inline Reading errorAt(ReadError::Code code, Excerpt where, int expected = 0, int actual = 0) {
    return {.error = ReadError{code, std::move(where), expected, actual}};
}

} // namespace lineup::text
