#pragma once

#include "text/notation.h"

#include <bitset>
#include <span>

// Tokens and what they can mean. All text here is folded: see `appendFolded`.
namespace lineup::text {

/// A token can have several types: "b3" is a square and a face, and "3" is a number and a numeral.
enum class TokenType : std::uint8_t {
    Number,        ///< Any digits: "3", "2026".
    Dots,          ///< Any number of dots or bullets.
    Numeral,       ///< 1 to 6 as a die shows it: "3", "...", "iii".
    Colour,        ///< "w", "white", "белый".
    Face,          ///< A colour letter and a numeral with no space: "b3", "wiii".
    Square,        ///< One or more valid squares, in any notation: "e4", "Nxe5", "e2e4".
    SquareShaped,  ///< Letters and digits, valid as a square or not: "e2", "i2", "e22", "2e".
    GarbledSquare, ///< Invalid UTF-8, and a digit after a letter: "Крe2" saved as Windows-1251.
    Word,          ///< Part of a title or a sentence: "Homework", "2nd", "#3".
    TwoLetters,    ///< A word such as "go", or, if alone on a line, probably a typo: "el" for "e1".

    // Words with a meaning to the reader. They are listed in vocabulary.cpp.
    CountLabel,  ///< Names the number of moves: "moves", "n", "ходов".
    InputLabel,  ///< "input", "ввод".
    Heading,     ///< A number after it belongs to a title: "task", "class", "урок".
    PlaceLabel,  ///< Says where a square or a face is: "step", "from", "top", "грань".
    StartLabel,  ///< A place label that only the first square can have: "start", "from".
    NextLabel,   ///< A place label that the first square cannot have: "then", "to", "end".
    EndLabel,    ///< A place label that only the last square can have: "end", "финиш".
    Reversal,    ///< Says that the squares are in the opposite order: "reversed".
    Connector,   ///< Can stand between two squares of one list: "to", "and".
    White,       ///< A side in a game: "white", "белые".
    Black,       ///< The other side.
    Shade,       ///< An inexact name for a die's colour: "blue" for sky blue, "violet" for purple.
    Paleness,    ///< With a word for blue after it, it names sky blue: "light", "светло".
    Up,          ///< After a `Paleness`, it names Highlights: "light up".
    Qualifier,   ///< With `Squares`, it names Highlights: "legal", "marked".
    Squares,     ///< "moves", "клетки".
    Ability,     ///< With `Going`, and a `NextLabel` or `Whither`, it names Highlights: "can move to".
    Going,       ///< "move", "пойти".
    Whither,     ///< "where", "куда".
    By,          ///< Before a number or an `Amount`, it gives a distance: "на".
    Amount,      ///< A number of squares in words: "две".
    StyleFiller, ///< Goes with a style's name: the "in" and the "numerals" of "in Roman numerals".
    ColumnName,  ///< Shows that a line is about all the faces below it: "colour", "грань", "all".
    Every,       ///< "all", "все".
    Negation,    ///< Denies the rest of its sentence, or itself: "not", "без", "unlit".
    Exception,   ///< "except", "кроме".
    Greeting,    ///< One that is as short as a mistyped square: "hi".
    OtherColour, ///< A colour that no die has: "pink", "серый".

    Count, ///< Not a type: the number of types. Must stay last.
};

/// A sequence of letters and digits, a sequence of dots, or one other character that is not a separator.
struct Token {
    std::u32string text;
    std::u32string separators; ///< Those between the previous token and this one.
    std::size_t first = 0;     ///< Its index in `Line::text`.
    std::bitset<static_cast<std::size_t>(TokenType::Count)> types{};
    std::optional<Move> move{};
    std::optional<Colour> colour{};
    std::optional<Face> face{};
    std::optional<Kind> kind{}; ///< The puzzle that the word names.
    std::optional<Style> style{};

    std::size_t end() const { return first + text.size(); }
    void add(TokenType type) { types.set(static_cast<std::size_t>(type)); }
    /// Whether the token has at least one of the types.
    bool is(std::same_as<TokenType> auto... type) const {
        return (types[static_cast<std::size_t>(type)] || ...);
    }
    /// The value of a `Number`, capped far above every limit so that it cannot overflow.
    int value() const;
};

using Tokens = std::span<const Token>;

/// Fills in all that the token could be. `typedFirst` is its first character before folding.
void classify(Token& token, char32_t typedFirst);

bool hasType(Tokens tokens, TokenType type);
std::ptrdiff_t countType(Tokens tokens, TokenType type);

/// How many tokens look like puzzle data, and how many like prose. Numbers and single letters are neither.
struct TokenCounts {
    int data = 0;
    int words = 0;
};

TokenCounts countTokens(Tokens tokens);

/// A colour and then a number, valid or not: "W 4", "red 7".
bool startsWithFace(Tokens tokens);

/// The colour whose letter the word starts with.
std::optional<Colour> colourByInitial(std::u32string_view word);
std::optional<Face> parseFace(Colour colour, std::u32string_view numeral);

/// How many tokens at the end are names of candidates: 3 in "e2 white pawn rook".
std::size_t countTrailingNames(Tokens tokens);

} // namespace lineup::text
