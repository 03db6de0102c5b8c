#pragma once

#include "text/puzzle_lines.h"

// The one rule for words that name a kind or a style: the puzzle agrees with them, or the text is refused.
// A title may disagree if the data is in the judge's format, or if its kind is overruled by a required one.
// Around a chess puzzle, "dots" and "Roman" are ordinary words.
namespace lineup::text {

/// The kind that the words nearest to the data name. Naming two counts as naming none.
std::optional<Kind> namedKindOf(const PuzzleLines& lines);

/// Whether a line of data names a kind, as "Highlights: a6 a4" does.
bool hasKindInLabel(const PuzzleLines& lines);

/// The error for the first word that the puzzle leaves unused. A kind that is `required` overrules a title.
std::optional<ReadError> findUnusedKeyword(const PuzzleLines& lines, const Puzzle& puzzle,
                                           std::optional<Kind> required);

/// Whether the puzzle is a die that has only digits, though its text is not in the judge's format.
bool reliesOnDigits(const PuzzleLines& lines, const Puzzle& puzzle);

/// Adds a notice if a die in the judge's format has overruled a style that its title names.
void noteUnusedStyle(std::vector<Notice>& notices, const Keywords& inTitle, const Puzzle& puzzle);
/// The same for a heading over several puzzles.
void noteUnusedHeading(std::vector<Notice>& notices, const Keywords& heading, const Puzzle& puzzle);

} // namespace lineup::text
