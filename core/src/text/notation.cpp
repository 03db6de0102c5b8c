#include "text/characters.h"
#include "text/token.h"

namespace lineup::text {
namespace {

using enum Piece;
using Spelling = std::u32string_view;

/// In folded text, where Russian "р" has become "p" and "С" has become "c".
constexpr std::array<std::pair<Spelling, Piece>, 25> pieceLetters{{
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

/// Squares with or without capture signs between them. Empty if the word is anything else.
std::vector<Square> squaresIn(Spelling word) {
    std::vector<Square> squares;
    while (!word.empty() && (squares.empty() || (word != U"x" && !isPromotion(word, squares.back())))) {
        word.remove_prefix(word.starts_with('x') ? 1 : 0);
        const auto square =
            word.size() < 2 ? std::nullopt
                            : Square::at(static_cast<int>(word[0]) - 'a', static_cast<int>(word[1]) - '1');
        if (!square)
            return {};
        squares.push_back(*square);
        word.remove_prefix(2);
    }
    return squares;
}

/// Also allows a file or a rank in front, which says which piece moves: the b of "Nbd2".
std::vector<Square> disambiguatedSquaresIn(Spelling word) {
    const std::vector<Square> plain = squaresIn(word);
    const bool hasPrefix = plain.empty() && !word.empty() && (isFile(word.front()) || isDigit(word.front()));
    return hasPrefix ? squaresIn(word.substr(1)) : plain;
}

} // namespace

std::optional<Move> parseMove(Spelling word, char32_t typedFirst) {
    if (auto squares = squaresIn(word); !squares.empty())
        return Move{std::nullopt, std::move(squares)};
    // A pawn's capture, such as "exd5". A b or c is a file only if typed in lower-case Latin, else a bishop.
    if (isFile(typedFirst) || (isFile(word.front()) && word.front() != 'b' && word.front() != 'c')) {
        auto squares = word.substr(1).starts_with('x') ? squaresIn(word.substr(1)) : std::vector<Square>();
        return squares.empty() ? std::nullopt : std::optional(Move{std::nullopt, std::move(squares)});
    }
    for (const auto& [letter, piece] : pieceLetters) {
        if (!word.starts_with(letter))
            continue;
        auto squares = disambiguatedSquaresIn(word.substr(letter.size()));
        if (!squares.empty() || word == letter)
            return Move{piece, std::move(squares)};
    }
    return std::nullopt;
}

} // namespace lineup::text
