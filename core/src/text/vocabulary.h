#pragma once

#include "text/line.h"

// The words of the three puzzles, as folded text.
namespace lineup::text {

/// A square or a slip for one: "e2", "i2", "e22", "2e".
bool resemblesSquare(std::u32string_view word);

/// A colour's letter, or its name in English or Russian.
std::optional<Colour> colourIn(std::u32string_view word);

/// The face of that colour with this numeral, in any style.
std::optional<Face> faceIn(Colour colour, std::u32string_view numeral);

/// A colour letter and a numeral without a gap: "b2", "wiii".
std::optional<Face> compactFaceIn(std::u32string_view word);

/// A word for the number of moves: "moves", "n", "ходов".
bool isCountWord(const Token& token);

/// A word that places a square in its path or a face on its die: "step", "from", "top", "грань".
bool isPlaceWord(const Token& token);

/// How many of the last tokens spell candidates' names.
std::size_t namesAtEnd(std::span<const Token> tokens);

/// Whether most of the line is grid cells.
bool resemblesRow(const Line& line);

enum class FileLabels : std::uint8_t { None, FromA, FromH, Numbers };
FileLabels fileLabelsIn(const Line& line);

} // namespace lineup::text
