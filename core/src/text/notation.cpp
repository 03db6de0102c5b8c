#include "text/notation.h"

#include "text/characters.h"

namespace lineup::text {
namespace {

using enum Piece;
using Spelling = std::u32string_view;

struct PieceLetter {
    Spelling letter;
    Piece piece;
};

/// In folded text, where Russian "р" has become "p" and "С" has become "c".
constexpr std::array<PieceLetter, 25> pieceLetters{{
    {U"кp", King},  {U"kp", King},     {U"k", King},      {U"♔", King},      {U"♚", King},
    {U"q", Queen},  {U"ф", Queen},     {U"♕", Queen},     {U"♛", Queen},     {U"r", Rook},
    {U"л", Rook},   {U"♖", Rook},      {U"♜", Rook},      {U"b", Bishop},    {U"c", Bishop},
    {U"♗", Bishop}, {U"♝", Bishop},    {U"n", Knight},    {U"к", Knight},    {U"♘", Knight},
    {U"♞", Knight}, {U"p", WhitePawn}, {U"п", WhitePawn}, {U"♙", WhitePawn}, {U"♟", WhitePawn},
}};

bool isFile(char32_t c) {
    return c >= 'a' && c <= 'h';
}

bool isPromotion(Spelling letter, Square square) {
    return (square.rank() == 0 || square.rank() == Square::perSide - 1) && letter.size() == 1 &&
           Spelling(U"qrbnфлcк").find(letter) != Spelling::npos;
}

std::optional<Square> leadingSquare(Spelling word) {
    if (word.size() < 2)
        return std::nullopt;
    return Square::at(static_cast<int>(word[0]) - 'a', static_cast<int>(word[1]) - '1');
}

/// Squares with or without capture signs between them. Empty if the word is anything else.
std::vector<Square> squaresIn(Spelling word) {
    std::vector<Square> squares;
    while (!word.empty()) {
        if (word.starts_with('x'))
            word.remove_prefix(1);
        const auto square = leadingSquare(word);
        if (!square)
            return {};
        squares.push_back(*square);
        word.remove_prefix(2);
        if (word == U"x" || isPromotion(word, *square))
            break;
    }
    return squares;
}

/// Also allows a file or a rank in front, which says which piece moves: the b of "Nbd2".
std::vector<Square> disambiguatedSquaresIn(Spelling word) {
    std::vector<Square> plain = squaresIn(word);
    if (!plain.empty() || word.empty())
        return plain;
    if (isFile(word.front()) || isDigit(word.front()))
        return squaresIn(word.substr(1));
    return {};
}

/// A b or c is a file only if it was typed in lower-case Latin. Otherwise it is a bishop.
bool startsWithFile(Spelling word, char32_t typedFirst) {
    const bool mayBeBishop = word.front() == 'b' || word.front() == 'c';
    return mayBeBishop ? isFile(typedFirst) : isFile(word.front());
}

/// "exd5".
std::optional<Move> parsePawnCapture(Spelling word) {
    const Spelling capture = word.substr(1);
    if (!capture.starts_with('x'))
        return std::nullopt;
    std::vector<Square> squares = squaresIn(capture);
    if (squares.empty())
        return std::nullopt;
    return Move{.squares = std::move(squares)};
}

} // namespace

std::optional<Move> parseMove(Spelling word, char32_t typedFirst) {
    if (auto squares = squaresIn(word); !squares.empty())
        return Move{.squares = std::move(squares)};
    if (startsWithFile(word, typedFirst))
        return parsePawnCapture(word);
    for (const auto& [letter, piece] : pieceLetters) {
        if (!word.starts_with(letter))
            continue;
        auto squares = disambiguatedSquaresIn(word.substr(letter.size()));
        if (!squares.empty() || word == letter)
            return Move{.piece = piece, .squares = std::move(squares)};
    }
    return std::nullopt;
}

} // namespace lineup::text
