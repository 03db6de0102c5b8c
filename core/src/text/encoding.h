#pragma once

#include "text/puzzle_lines.h"

// Text that is not valid UTF-8. No error or notice has a code for it: callers look for U+FFFD or a stray
// byte in the excerpt, so these functions make sure that one is there.
namespace lineup::text {

/// Moves the error to a line with invalid UTF-8, if that line is data or may be the data that is missing.
void blameInvalidUtf8(ReadError& error, const PuzzleLines& lines);

/// Adds a notice for the first invalid character in the text, unless a notice already shows one.
void noteInvalidUtf8(std::vector<Notice>& notices, std::string_view text, std::int64_t firstLineNumber);

} // namespace lineup::text
