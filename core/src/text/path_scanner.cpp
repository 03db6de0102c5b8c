#include "text/path_scanner.h"

#include "text/list_numbers.h"

#include <algorithm>
#include <utility>

namespace lineup::text {
namespace {

using Code = ReadError::Code;

/// Whether the first token belongs to the move before it: "+", "!", a final full stop, the Q of "=Q", or
/// the x of "f3 x e5".
bool isMoveSuffix(Tokens tokens) {
    const Token& token = tokens.front();
    const bool isLast = tokens.size() == 1;
    if (token.separators.ends_with('='))
        return token.text == U"x" || (token.text.size() == 1 && token.move);
    if (token.text == U"x")
        return !isLast;
    const bool isMark = token.text.size() == 1 && token.text.find_first_of(U"+#!?†‡") == 0;
    return token.separators.empty() && (isMark || (token.text == U"." && isLast));
}

/// The separators before the token, without their spaces. Spaces alone are narrow, wide or a tab.
std::string gapBefore(const Token& token, const Line& line) {
    std::string marks;
    bool hasTab = false;
    for (std::size_t i = token.first - token.separators.size(); i < token.first; ++i) {
        hasTab = hasTab || line.typedAt(i) == '\t';
        if (line.text()[i] != ' ')
            marks += static_cast<char>(line.text()[i]);
    }
    if (!marks.empty())
        return marks;
    if (hasTab)
        return "\t";
    return token.separators.size() > 1 ? "  " : " ";
}

class PathScanner {
public:
    void scan(const DataLine& data) {
        if (data.proseAbove)
            fail(Code::TextInside, *data.proseAbove);
        m_next = {{}, &data, nullptr, data.listNumber, data.isMoveNumber};
        m_previous = nullptr;
        if (data.label)
            noteLabel(*data.label);
        if (data.isMoveNumber)
            noteSide(false);
        for (Tokens rest = data.line.tokens(); !rest.empty();)
            rest = rest.subspan(consume(rest));
        if (data.line.isTruncated())
            fail(Code::TooManyMoves, data.line.excerpt(data.line.tokens().back()));
    }

    ScannedPath finish() { return std::move(m_path); }

private:
    /// Handles the first token, and returns how many tokens it used.
    std::size_t consume(Tokens tokens) {
        const Token& token = tokens.front();
        if (m_previous && isMoveSuffix(tokens)) {
            m_path.hasMoveNotation = m_path.hasMoveNotation || token.text != U".";
            return 1;
        }
        if (m_previous && m_next.gap.empty())
            m_next.gap = gapBefore(token, m_next.data->line);
        if (const auto marker = listMarkerAt(tokens)) {
            m_next.listNumber = marker->number;
            m_next.isMoveNumber = marker->isMoveNumber;
            if (m_previous)
                m_next.gap = ')';
            if (marker->isMoveNumber)
                noteSide(marker->isBlacks);
            return marker->tokenCount;
        }
        const bool precedesSquare = tokens.size() > 1 && tokens[1].is(TokenType::Square);
        if (token.is(TokenType::Square))
            addSquares(token);
        else if (token.move && !m_next.piece && precedesSquare)
            m_next.piece = token.move->piece;
        else if (token.is(TokenType::Connector) && m_previous && precedesSquare)
            noteConnector(token);
        else if (token.text.starts_with(U"..") && precedesSquare && m_whiteMoved)
            noteSide(true);
        else
            addCountOrFail(token);
        return 1;
    }

    void noteLabel(const Label& label) {
        if (label.has(TokenType::White) != label.has(TokenType::Black))
            noteSide(label.has(TokenType::Black));
        if (label.has(TokenType::StartLabel) || label.has(TokenType::NextLabel) ||
            label.has(TokenType::CountLabel))
            m_path.hasMoveNotation = m_path.hasMoveNotation || kindsNamedIn(label.tokens).empty();
    }

    void noteConnector(const Token& token) {
        m_next.gap = std::string("and");
        m_path.hasMoveNotation = m_path.hasMoveNotation || token.is(TokenType::NextLabel);
    }

    /// Moves by both sides are a game.
    void noteSide(bool isBlack) {
        (isBlack ? m_blackMoved : m_whiteMoved) = true;
        if (m_whiteMoved && m_blackMoved)
            fail(Code::Game, m_next.data->line.excerpt());
    }

    void addSquares(const Token& token) {
        const Line& line = m_next.data->line;
        const Move& move = *token.move;
        const std::size_t from = m_previous ? m_previous->end() : token.first;
        const auto gap = std::u32string_view(line.text()).substr(from, token.first - from);
        // "e4:d5" is a capture, but the A1 in "A1: e2" or "A1) e2" could be a label.
        const bool closesMarker =
            gap.starts_with(U") ") && line.text().rfind(U'(', from) == std::u32string::npos;
        if (gap.starts_with(U": ") || closesMarker)
            fail(Code::NearlyData, line.excerpt(m_previous->first, from + 1));
        const bool joins = gap.find_first_of(U"->:x") != std::u32string::npos &&
                           gap.find_first_not_of(U"->:x= ") == std::u32string::npos;
        const bool isSpaced = gap.find(U' ') != std::u32string::npos;
        // In "e2-e4 - g1-f3", the dash with spaces stands between two moves.
        if (!joins || move.piece || (isSpaced && m_joinedTightly && gap.find(U'x') == std::u32string::npos)) {
            m_next.token = &token;
            m_next.piece = move.piece ? move.piece : m_next.piece;
            m_path.moves.push_back(m_next);
        }
        WrittenMove& written = m_path.moves.back();
        std::ranges::copy(move.squares, std::back_inserter(written.squares));
        m_path.squareCount += static_cast<int>(move.squares.size());
        m_path.hasMoveNotation = m_path.hasMoveNotation || joins || written.piece || token.text.size() > 2;
        m_joinedTightly = move.squares.size() > 1 || (joins && (!isSpaced || m_joinedTightly));
        m_next = {{}, m_next.data};
        m_previous = &token;
    }

    void addCountOrFail(const Token& token) {
        const Excerpt where = m_next.data->line.excerpt(token);
        if (token.is(TokenType::Number) && !m_path.count && m_path.moves.empty()) {
            m_path.count = token.value();
            m_path.countPlace = where;
            if (token.value() > Path::maxMoves)
                fail(Code::TooManyMoves, where);
        } else {
            const bool isSecondCount = token.is(TokenType::Number) && m_path.count == m_path.squareCount - 1;
            fail(isSecondCount ? Code::SeveralPuzzles : Code::BadSquare, where);
        }
    }

    void fail(Code code, const Excerpt& where) {
        if (!m_path.error)
            m_path.error = ReadError{code, where};
    }

    ScannedPath m_path;
    WrittenMove m_next;                ///< Collects the list number and piece letter before a square.
    const Token* m_previous = nullptr; ///< The last token with a square on this line.
    bool m_joinedTightly = false;      ///< The dashes up to it began with one that has no spaces.
    bool m_whiteMoved = false;
    bool m_blackMoved = false;
};

} // namespace

ScannedPath scanPath(const PuzzleLines& lines) {
    PathScanner scanner;
    for (const DataLine& data : lines.data)
        scanner.scan(data);
    return scanner.finish();
}

} // namespace lineup::text
