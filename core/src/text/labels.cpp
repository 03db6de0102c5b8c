#include "text/labels.h"

#include "text/characters.h"
#include "text/keywords.h"

#include <algorithm>

namespace lineup::text {
namespace {

/// Whether the first token is the side that moves: "White: e4".
bool startsWithSide(Tokens tokens) {
    return tokens.size() > 1 && tokens[0].is(TokenType::White, TokenType::Black) &&
           tokens[1].is(TokenType::Square);
}

/// The tokens before the first colon. With no colon, "top W 4", "White e4" and "Lit squares a6 a4" have
/// labels.
Tokens labelTokens(const Line& line) {
    const Tokens tokens = line.tokens();
    if (const std::size_t colon = line.text().find(U':'); colon != std::u32string::npos)
        return {tokens.begin(), std::ranges::lower_bound(tokens, colon, {}, &Token::first)};
    if (startsWithSide(tokens))
        return tokens.first(1);
    const Keywords keywords = keywordsIn(line);
    if (countType(tokens, TokenType::Square) > 1 && !keywords.empty() &&
        keywords.front().kind == Kind::Highlights) {
        const auto isInName = [](const Token& token) {
            return token.kind || token.is(TokenType::Qualifier, TokenType::Squares);
        };
        return {tokens.begin(), std::ranges::find_if_not(tokens, isInName)};
    }
    const auto rest =
        std::ranges::find_if(tokens, [](const Token& token) { return !token.is(TokenType::PlaceLabel); });
    return startsWithFace({rest, tokens.end()}) ? Tokens(tokens.begin(), rest) : Tokens();
}

bool followsColonOrEquals(const Token& token) {
    return token.separators.find_first_of(U":=") != std::u32string::npos;
}

/// "3 moves" and "Pawn moves: 3" are counts. "Task 3 moves", "Task 3: moves" and "Pawn moves 3" are titles.
bool isCount(Tokens before, const Token& number, Tokens after) {
    if (!before.empty() && before.back().is(TokenType::CountLabel))
        return before.size() == 1 || followsColonOrEquals(number);
    if (!before.empty() && followsColonOrEquals(number) && after.empty()) {
        const bool isVariable = before.size() == 1 && before.front().text.size() == 1;
        return isVariable || before.front().is(TokenType::InputLabel);
    }
    if (!before.empty() && before.back().is(TokenType::Heading))
        return false;
    return !after.empty() && after.front().is(TokenType::CountLabel) && after.front().separators == U" ";
}

const Token* countIn(Tokens tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is(TokenType::Number) && isCount(tokens.first(i), tokens[i], tokens.subspan(i + 1)))
            return &tokens[i];
    }
    return nullptr;
}

bool isBracketed(const Token& number) {
    return number.separators.find_first_of(U"([") != std::u32string::npos;
}

/// Whether the tokens start with "squares" or "lit squares", after a space.
bool startsWithSquares(Tokens tokens) {
    const auto isAdjective = [](const Token& token) { return token.kind || token.is(TokenType::Qualifier); };
    const auto noun = std::ranges::find_if_not(tokens, isAdjective);
    return noun != tokens.end() && noun->is(TokenType::Squares) && tokens.front().separators == U" ";
}

} // namespace

std::optional<int> Label::stepNumber() const {
    const auto number =
        std::ranges::find_if(tokens, [](const Token& token) { return token.is(TokenType::Number); });
    return namesPuzzle() || number == tokens.end() ? std::nullopt : std::optional(number->value());
}

std::optional<Label> removeLabel(Line& line) {
    const Tokens tokens = labelTokens(line);
    const Tokens rest = line.tokens().subspan(tokens.size());
    const TokenCounts inLabel = countTokens(tokens);
    const bool hasWord =
        inLabel.words > 0 || hasType(tokens, TokenType::PlaceLabel) || startsWithSide(line.tokens());
    if (tokens.empty() || !hasWord || inLabel.data > 0)
        return std::nullopt;
    const TokenCounts inRest = countTokens(rest);
    if (inRest.data == 0 || inRest.words > countType(rest, TokenType::Connector))
        return std::nullopt;
    const std::size_t end = tokens.back().end() + (rest.front().separators.starts_with(':') ? 1 : 0);
    Label label{line.excerpt(tokens.front().first, end), {tokens.begin(), tokens.end()}};
    // Invalid UTF-8 before a colon may be a piece letter and not a label: "Кр:e5" is a capture.
    if (containsInvalidUtf8(label.where.text))
        return std::nullopt;
    const std::size_t dataFirst = line.text().find_first_not_of(U": ", end);
    // In "3 moves:", the number is the path's count, so only the words are removed.
    if (const Token* count = countIn(label.tokens)) {
        line.blankOut(count->end(), dataFirst);
        line.blankOut(0, count->first);
    } else {
        line.blankOut(0, dataFirst);
    }
    return label;
}

const Token* labelledCount(const Line& line) {
    Tokens tokens = line.tokens();
    if (tokens.size() > 2 && tokens.back().text == U".")
        tokens = tokens.first(tokens.size() - 1);
    if (tokens.size() < 2 || countTokens(tokens).data > 0)
        return nullptr;
    // A label that is not valid UTF-8 may have said "Ходов:".
    const bool mayBeCount =
        line.hasInvalidUtf8() && tokens.back().is(TokenType::Number) && followsColonOrEquals(tokens.back());
    return mayBeCount ? &tokens.back() : countIn(tokens);
}

const Token* statedSquareCount(Tokens tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token* before = i > 0 ? &tokens[i - 1] : nullptr;
        if (!tokens[i].is(TokenType::Number) || (before && before->is(TokenType::Heading)))
            continue;
        const bool followsSquares = before && before->is(TokenType::Squares) && isBracketed(tokens[i]);
        if (followsSquares || startsWithSquares(tokens.subspan(i + 1)))
            return &tokens[i];
    }
    return nullptr;
}

const Token* Label::squareCount() const {
    const bool endsWithCount = tokens.back().is(TokenType::Number) && isBracketed(tokens.back());
    return endsWithCount && !has(TokenType::Heading) ? &tokens.back() : statedSquareCount(tokens);
}

bool isReversedHeader(const Line& line) {
    const Tokens tokens = line.tokens();
    if (hasType(tokens, TokenType::Reversal))
        return true;
    const auto isReversed = [](const Token& left, const Token& right) {
        return left.is(TokenType::NextLabel) && right.is(TokenType::StartLabel);
    };
    const auto left = std::ranges::adjacent_find(tokens, isReversed);
    if (left == tokens.end())
        return false;
    // A single space does not separate two column headers, but a tab does: "How to start" is a title.
    return std::next(left)->separators != U" " || line.typedAt(left->end()) == '\t';
}

} // namespace lineup::text
