#pragma once

#include "text/sheet.h"

// The parsing stage: each parser reads a sheet that has data as one kind of puzzle.
namespace lineup::text {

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
