#include "text/exact.h"

#include "text/spelling.h"

#include <algorithm>
#include <charconv>

namespace lineup::text {
namespace {

using Expected = Mismatch::Expected;

class Cursor {
public:
    explicit Cursor(std::string_view text) : m_text(text) {}

    bool atEnd() const { return m_offset == m_text.size(); }
    char peek() const { return atEnd() ? '\0' : m_text[m_offset]; }
    std::string_view peek(std::size_t length) const { return m_text.substr(m_offset, length); }
    std::string_view peekWord() const {
        const std::string_view rest = m_text.substr(m_offset);
        return {rest.begin(), std::ranges::find_if(rest, [](char c) { return c <= ' '; })};
    }
    void skip(std::size_t length) { m_offset += length; }
    bool take(char wanted) {
        if (peek() != wanted)
            return false;
        skip(1);
        return true;
    }

    Mismatch missing(Expected expected) const { return {expected, m_offset}; }
    Exact finish(Puzzle puzzle) const {
        return atEnd() ? Exact(std::move(puzzle)) : missing(Expected::FileEnd);
    }

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
};

bool isPlainNumber(std::string_view word) {
    const bool hasLeadingZero = word.size() > 1 && word.front() == '0';
    return !word.empty() && !hasLeadingZero && word.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

Exact exactPath(std::string_view text, int maxMoves) {
    Cursor cursor(text);
    const std::string_view digits = cursor.peekWord();
    if (!isPlainNumber(digits))
        return cursor.missing(Expected::MoveCount);
    int moveCount = 0;
    const bool overflows =
        std::from_chars(digits.data(), digits.data() + digits.size(), moveCount).ec != std::errc();
    if (overflows || moveCount > maxMoves)
        return cursor.missing(Expected::FewerMoves);
    cursor.skip(digits.size());
    if (!cursor.take('\n'))
        return cursor.missing(Expected::LineEnd);

    std::vector<Square> squares(moveCount + 1);
    for (Square& slot : squares) {
        const auto square = Square::named(cursor.peek(2));
        if (!square)
            return cursor.missing(Expected::Square);
        slot = *square;
        cursor.skip(2);
        if (!cursor.take('\n'))
            return cursor.missing(Expected::LineEnd);
    }
    return cursor.finish(*Path::through(std::move(squares)));
}

Exact exactHighlights(std::string_view text, int) {
    Cursor cursor(text);
    Highlights highlights;
    for (int rank = Square::perSide - 1; rank >= 0; --rank) {
        for (int file = 0; file < Square::perSide; ++file) {
            if (cursor.take('X'))
                highlights.lit.insert(*Square::at(file, rank));
            else if (!cursor.take('.'))
                return cursor.missing(Expected::Cell);
        }
        if (!cursor.take('\n'))
            return cursor.missing(Expected::LineEnd);
    }
    return cursor.finish(highlights);
}

Exact exactDice(std::string_view text, int) {
    Cursor cursor(text);
    Dice::Faces faces;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const auto colour = colourLetters.keyOf(cursor.peek());
        if (!colour)
            return cursor.missing(Expected::Colour);
        cursor.skip(1);
        if (!cursor.take(' '))
            return cursor.missing(Expected::Space);
        const std::string_view numeral = cursor.peekWord();
        const auto face = faceWith(*colour, numeral);
        if (!face)
            return cursor.missing(Expected::Numeral);
        if (std::ranges::count(std::span(faces).first(i), face->number, &Face::number) > 0)
            return cursor.missing(Expected::NewNumber);
        faces[i] = *face;
        cursor.skip(numeral.size());
        if (!cursor.take('\n'))
            return cursor.missing(Expected::LineEnd);
    }
    return cursor.finish(*Dice::showing(faces));
}

} // namespace lineup::text
