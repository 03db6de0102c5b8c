#include "text/notation.h"

#include "text/characters.h"

#include <algorithm>

namespace lineup::text {
namespace {

using enum Piece;
using Spelling = std::u32string_view;

/// As folded text, in which the Russian р looks like p, and С like c.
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

/// The same, after the file or the rank that tells two like pieces apart.
std::vector<Square> squaresAfterHint(Spelling word) {
    const std::vector<Square> plain = squaresIn(word);
    const bool hinted = plain.empty() && !word.empty() && (isFile(word.front()) || isDigit(word.front()));
    return hinted ? squaresIn(word.substr(1)) : plain;
}

} // namespace

std::optional<Move> moveIn(const Line& line, const Token& token) {
    const Spelling word = token.text;
    if (auto squares = squaresIn(word); !squares.empty())
        return Move{std::nullopt, std::move(squares)};
    // A small Latin b or c is a file, as in a pawn's capture.
    if (isFile(line.typedAt(token.first)) ||
        (isFile(word.front()) && word.front() != 'b' && word.front() != 'c')) {
        auto squares = word.substr(1).starts_with('x') ? squaresIn(word.substr(1)) : std::vector<Square>();
        return squares.empty() ? std::nullopt : std::optional(Move{std::nullopt, std::move(squares)});
    }
    for (const auto& [letter, piece] : pieceLetters) {
        if (!word.starts_with(letter))
            continue;
        auto squares = squaresAfterHint(word.substr(letter.size()));
        if (!squares.empty() || word == letter)
            return Move{piece, std::move(squares)};
    }
    return std::nullopt;
}

bool namesSquare(const Line& line, const Token& token) {
    const auto move = moveIn(line, token);
    return move && !move->squares.empty();
}

bool holdsPosition(const Line& line) {
    int ranks = 0;
    for (const Token& token : line.tokens()) {
        int width = 0;
        for (const char32_t c : token.text)
            width += isDigit(c) ? static_cast<int>(c - '0') : 1;
        const bool isRank =
            width == Square::perSide && token.text.find_first_not_of(U"kqrbnp12345678") == Spelling::npos;
        ranks =
            isRank && ranks > 0 && line.text()[token.first - 1] == '/' ? ranks + 1 : static_cast<int>(isRank);
        if (ranks == Square::perSide)
            return true;
    }
    return false;
}

} // namespace lineup::text
