#include "text/format.h"
#include "text/vocabulary.h"

#include <algorithm>

namespace lineup::text {
namespace {

using Code = ReadError::Code;

/// The number, or one past the limit if it is larger still.
int cappedCount(const Token& token) {
    int value = 0;
    for (const char32_t digit : token.text)
        value = std::min((value * 10) + static_cast<int>(digit - '0'), Path::maxMoves + 1);
    return value;
}

bool endsSentence(const Line& line, const Token& token) {
    const auto& tokens = line.tokens();
    return token.text == U"." && &token == &tokens.back() && tokens.size() > 1 &&
           tokens[tokens.size() - 2].end() == token.first;
}

/// "e2-e4, e4-e5": every pair of squares starts where the one before it ended.
bool looksLikeMoveList(const std::vector<Square>& squares) {
    if (squares.size() < 4 || squares.size() % 2 != 0)
        return false;
    for (std::size_t i = 2; i < squares.size(); i += 2) {
        if (squares[i] != squares[i - 1])
            return false;
    }
    return true;
}

/// With no count to confirm the squares, anything that could hide one, or join two paths, is an error.
std::optional<Reading> doubtAbout(const Sheet& sheet, const std::vector<Square>& squares) {
    if (sheet.nearlySquare)
        return refusal(Code::NearlyData, *sheet.nearlySquare);
    if (looksLikeMoveList(squares))
        return refusal(Code::MovesOrSquares, sheet.data.front().line.excerpt());
    const auto rest = std::span(sheet.data).subspan(1);
    const bool doubleSpaced =
        squares.size() == sheet.data.size() && std::ranges::all_of(rest, &DataLine::afterGap);
    if (const auto gap = std::ranges::find_if(rest, &DataLine::afterGap); gap != rest.end() && !doubleSpaced)
        return refusal(Code::OnePathOrTwo, gap->line.excerpt());
    return std::nullopt;
}

/// What has been read of a path so far.
struct Walk {
    std::optional<int> count;
    Excerpt countPlace;
    std::vector<Square> squares;

    std::optional<Code> take(const Line& line, const Token& token) {
        if (token.isNumber() && !count && squares.empty()) {
            count = cappedCount(token);
            countPlace = line.excerpt(token);
            return *count > Path::maxMoves ? std::optional(Code::TooManyMoves) : std::nullopt;
        }
        if (token.isNumber() && count && std::ssize(squares) == *count + 1)
            return Code::SeveralPuzzles;
        const auto more = squaresIn(token.text);
        if (more.empty() && !endsSentence(line, token))
            return Code::BadSquare;
        squares.insert(squares.end(), more.begin(), more.end());
        return squares.size() > Path::maxMoves + 1 ? std::optional(Code::TooManyMoves) : std::nullopt;
    }
};

} // namespace

Reading parsePath(const Sheet& sheet) {
    Walk walk;
    for (const auto& [line, afterGap, proseAbove] : sheet.data) {
        if (proseAbove)
            return refusal(Code::TextInside, *proseAbove);
        for (const Token& token : line.tokens()) {
            if (const auto fault = walk.take(line, token))
                return refusal(*fault, line.excerpt(token));
        }
    }

    auto& [count, countPlace, squares] = walk;
    const int given = static_cast<int>(squares.size());
    if (count && given != *count + 1)
        return refusal(Code::CountMismatch, countPlace, *count + 1, given);
    if (squares.empty())
        return refusal(Code::NoPuzzle, sheet.data.front().line.excerpt());
    if (auto doubt = count ? std::nullopt : doubtAbout(sheet, squares))
        return std::move(*doubt);
    return {.puzzle = *Path::through(std::move(squares))};
}

} // namespace lineup::text
