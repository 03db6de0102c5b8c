#include "text/runs.h"

#include "text/format.h"

#include <algorithm>
#include <utility>

namespace lineup::text {
namespace {

using Code = ReadError::Code;

class Scanner : public Runs {
public:
    void scan(const DataLine& data) {
        if (data.proseAbove)
            fail(Code::TextInside, *data.proseAbove);
        const auto& tokens = data.line.tokens();
        Run next{.move = {}, .line = &data, .item = data.item, .moveNumber = data.moveNumber};
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const Token& token = tokens[i];
            const auto move = moveIn(data.line, token);
            const bool leads = i + 1 < tokens.size() && namesSquare(data.line, tokens[i + 1]);
            if (move && !move->squares.empty()) {
                take(*move, token, next);
            } else if (isSign(data.line, i)) {
                continue;
            } else if (move && leads && !next.move.piece) {
                next.move.piece = move->piece;
            } else if (const std::size_t length = markerLength(data.line, i); length > 0) {
                next.item = token.value();
                next.moveNumber = length > 1;
                i += length - 1;
            } else {
                takeOther(data.line, token);
            }
        }
    }

private:
    void fail(Code code, const Excerpt& where) {
        if (!fault)
            fault = refusal(code, where);
    }

    /// A check, a mark, a full stop or a promotion right after a move, or a capture sign between two squares.
    bool isSign(const Line& line, std::size_t i) const {
        const auto& tokens = line.tokens();
        const Token& token = tokens[i];
        if (i == 0 || runs.empty() || &runs.back().line->line != &line)
            return false;
        if (line.text()[token.first - 1] == '=' || (token.text == U"x" && i + 1 < tokens.size()))
            return token.text == U"x" || (token.text.size() == 1 && moveIn(line, token));
        const bool isMark =
            token.text.size() == 1 && std::u32string_view(U"+#!?†‡").find(token.text) != std::u32string::npos;
        return tokens[i - 1].end() == token.first &&
               (isMark || (token.text == U"." && i + 1 == tokens.size()));
    }

    /// How many tokens make the "2." or "2)" in front of a move; 0 if none does.
    static std::size_t markerLength(const Line& line, std::size_t i) {
        const auto& tokens = line.tokens();
        if (!tokens[i].isNumber() || i + 1 == tokens.size())
            return 0;
        if (tokens[i + 1].isDots() && tokens[i + 1].first == tokens[i].end())
            return i + 2 < tokens.size() ? 2 : 0;
        return line.text()[tokens[i].end()] == ')' ? 1 : 0;
    }

    void take(const Move& move, const Token& token, Run& next) {
        const Line& line = next.line->line;
        const std::size_t from = m_last && runs.back().line == next.line ? m_last->end() : token.first;
        const auto gap = std::u32string_view(line.text()).substr(from, token.first - from);
        // "e4:d5" is a capture, but "A1: e2" could be a label.
        if (gap.starts_with(U": "))
            fail(Code::NearlyData, line.excerpt(m_last->first, m_last->end() + 1));
        const bool joined = gap.find_first_of(U"->:x") != std::u32string::npos &&
                            gap.find_first_not_of(U"->:x= ") == std::u32string::npos;
        if (!joined || move.piece) {
            next.token = &token;
            next.move.piece = move.piece ? move.piece : next.move.piece;
            runs.push_back(std::exchange(next, Run{.move = {}, .line = next.line}));
        }
        std::ranges::copy(move.squares, std::back_inserter(runs.back().move.squares));
        squareCount += static_cast<int>(move.squares.size());
        m_last = &token;
    }

    void takeOther(const Line& line, const Token& token) {
        if (token.isNumber() && !count && runs.empty()) {
            count = token.value();
            countPlace = line.excerpt(token);
            if (*count > Path::maxMoves)
                fail(Code::TooManyMoves, countPlace);
        } else {
            const bool secondCount = token.isNumber() && count && squareCount == *count + 1;
            fail(secondCount ? Code::SeveralPuzzles : Code::BadSquare, line.excerpt(token));
        }
    }

    const Token* m_last = nullptr;
};

} // namespace

Runs runsIn(const Sheet& sheet) {
    Scanner scanner;
    for (const DataLine& data : sheet.data)
        scanner.scan(data);
    return std::move(static_cast<Runs&>(scanner));
}

} // namespace lineup::text
