#include "text/role.h"

#include "text/characters.h"

#include <algorithm>
#include <utility>

namespace lineup::text {
namespace {

/// How many tokens look like puzzle data, and how many like prose. Numbers and single letters are neither.
struct TokenCounts {
    int data = 0;
    int words = 0;
};

/// A colour and then a number, valid or not: "W 4", "red 7".
bool startsWithFace(Tokens tokens) {
    return tokens.size() > 1 && tokens[0].colour &&
           tokens[1].is(TokenType::Numeral, TokenType::Number, TokenType::Dots);
}

TokenCounts countTokens(Tokens tokens) {
    TokenCounts counts;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (startsWithFace(tokens.subspan(i)) ||
            tokens[i].is(TokenType::Square, TokenType::SquareShaped, TokenType::Face))
            ++counts.data;
        else if (tokens[i].is(TokenType::Word) || (tokens[i].is(TokenType::TwoLetters) && tokens.size() > 1))
            ++counts.words;
    }
    return counts;
}

std::ptrdiff_t countNumbers(Tokens tokens) {
    return std::ranges::count_if(tokens, [](const Token& token) { return token.is(TokenType::Number); });
}

/// "25.12.2026" or "2026-12-25".
bool isDate(Tokens tokens) {
    const auto numbers = countNumbers(tokens);
    return numbers >= 3 && numbers + std::ranges::count(tokens, U".", &Token::text) == std::ssize(tokens) &&
           std::ranges::any_of(tokens, [](const Token& token) { return token.text.size() == 4; });
}

/// A colour letter and one short token, such as "W Il" for "W II".
bool isFaceShaped(Tokens tokens) {
    constexpr std::size_t maxNumeralLength = 4;
    return tokens.size() == 2 && tokens[0].text.size() == 1 && tokens[0].colour &&
           tokens[1].text.size() <= maxNumeralLength;
}

/// The tokens before the first colon or, on a line with none, the "top" in "top W 4".
Tokens labelTokens(const Line& line) {
    const Tokens tokens = line.tokens();
    if (const std::size_t colon = line.text().find(U':'); colon != std::u32string::npos)
        return {tokens.begin(), std::ranges::lower_bound(tokens, colon, {}, &Token::first)};
    const auto rest =
        std::ranges::find_if(tokens, [](const Token& token) { return !token.is(TokenType::PlaceLabel); });
    return startsWithFace({rest, tokens.end()}) ? Tokens(tokens.begin(), rest) : Tokens();
}

/// The number in "3 moves" or "n = 3", or null.
const Token* numberBesideCountLabel(Tokens tokens) {
    const auto label =
        std::ranges::find_if(tokens, [](const Token& token) { return token.is(TokenType::CountLabel); });
    if (label == tokens.end() || countNumbers(tokens) != 1)
        return nullptr;
    if (label != tokens.begin() && label[-1].is(TokenType::Number))
        return &label[-1];
    return label + 1 != tokens.end() && label[1].is(TokenType::Number) ? &label[1] : nullptr;
}

} // namespace

Role roleOf(const Line& line) {
    const std::u32string& text = line.text();
    if (text.find_first_not_of(U" ,;\"") == std::u32string::npos)
        return Role::Blank;
    if (std::ranges::none_of(text, [](char32_t c) { return isAlphanumeric(c) || isDot(c) || c == '?'; }))
        return Role::Decoration;
    if (isMostlyCells(text) || isFaceShaped(line.tokens()) || fileLabelsIn(line) != FileLabels::None ||
        containsFen(line))
        return Role::Data;
    const auto [data, words] = countTokens(line.tokens());
    const bool isCodeFence = text.starts_with(U"```") && data == 0;
    return (words > 0 && words >= data) || isCodeFence || isDate(line.tokens()) ? Role::Prose : Role::Data;
}

std::optional<std::string_view> commentIn(std::string_view line) {
    line = trimmedFront(line);
    if (!line.starts_with('#'))
        return std::nullopt;
    line.remove_prefix(std::min(line.find_first_not_of('#'), line.size()));
    return line.empty() || isSpace(firstCodePoint(line).value) ? std::optional(line) : std::nullopt;
}

void removeTrailingComment(Line& line) {
    const std::u32string& text = line.text();
    const std::size_t mark = text.find(U" # ");
    if (mark != std::u32string::npos && isLetter(text[mark + 3]) && !isMostlyCells(text))
        line.erase(mark, text.size());
}

std::optional<Excerpt> removeSampleOutput(Line& line) {
    const Tokens tokens = line.tokens();
    const Tokens input = tokens.first(tokens.size() - countTrailingNames(tokens));
    if (input.empty() || input.size() == tokens.size())
        return std::nullopt;
    const auto [data, words] = countTokens(input);
    const bool isRow = isMostlyCells(line.text().substr(0, input.back().end()));
    const bool isCount = input.size() == 1 && input.front().is(TokenType::Number);
    if (!isRow && !isCount && (data == 0 || words > 0))
        return std::nullopt;
    Excerpt output = line.excerpt(tokens[input.size()].first, tokens.back().end());
    line.erase(input.back().end(), line.text().size());
    return output;
}

std::optional<Label> removeLabel(Line& line) {
    const Tokens tokens = labelTokens(line);
    const Tokens rest = line.tokens().subspan(tokens.size());
    const TokenCounts inLabel = countTokens(tokens);
    if (inLabel.words == 0 || inLabel.data > 0)
        return std::nullopt;
    if (const TokenCounts inRest = countTokens(rest); inRest.data == 0 || inRest.words > 0)
        return std::nullopt;
    const std::size_t end = tokens.back().end() + (rest.front().separators.starts_with(':') ? 1 : 0);
    Label label{line.excerpt(tokens.front().first, end), !hasType(tokens, TokenType::PlaceLabel)};
    // What is not valid UTF-8 may be data: "Кр:e5" is a capture.
    if (containsInvalidUtf8(label.where.text))
        return std::nullopt;
    // The count in "3 moves:" stays.
    const Token* count = numberBesideCountLabel(tokens);
    const std::size_t countFirst = count ? count->first : 0;
    line.erase(count ? count->end() : 0, line.text().find_first_not_of(U": ", end));
    line.erase(0, countFirst);
    return label;
}

const Token* labelledCount(const Line& line) {
    Tokens tokens = line.tokens();
    if (tokens.size() > 2 && tokens.back().text == U".")
        tokens = tokens.first(tokens.size() - 1);
    if (tokens.size() < 2 || countTokens(tokens).data > 0)
        return nullptr;
    const Token& last = tokens.back();
    const Token& previous = tokens[tokens.size() - 2];
    const std::size_t sign = line.text().find_first_of(U":=");
    const bool followsSign = sign >= previous.end() && sign < last.first;
    return followsSign && last.is(TokenType::Number) && !previous.is(TokenType::Number)
               ? &last
               : numberBesideCountLabel(tokens);
}

bool isMostlyCells(std::u32string_view text) {
    constexpr int minCells = 4;
    const auto cells = std::ranges::count_if(text, isCell);
    return cells >= minCells && 2 * cells > std::ssize(text) - std::ranges::count_if(text, isPadding);
}

FileLabels fileLabelsIn(const Line& line) {
    std::u32string letters = line.text();
    std::erase_if(letters, isPadding);
    if (letters == U"abcdefgh")
        return FileLabels::FromA;
    if (letters == U"12345678" || letters == U"01234567")
        return line.tokens().size() == letters.size() ? FileLabels::Numbers : FileLabels::None;
    return letters == U"hgfedcba" ? FileLabels::FromH : FileLabels::None;
}

bool containsFen(const Line& line) {
    int ranks = 0;
    for (const Token& token : line.tokens()) {
        int width = 0;
        for (const char32_t c : token.text)
            width += isDigit(c) ? static_cast<int>(c - '0') : 1;
        if (width != Square::perSide ||
            token.text.find_first_not_of(U"kqrbnp12345678") != std::u32string::npos)
            ranks = 0;
        else
            ranks = token.separators.ends_with('/') ? ranks + 1 : 1;
        if (ranks == Square::perSide)
            return true;
    }
    return false;
}

bool containsSquare(const Line& line) {
    return hasType(line.tokens(), TokenType::Square) || hasType(line.tokens(), TokenType::GarbledSquare);
}

bool containsFace(const Line& line) {
    bool afterColour = false;
    for (const Token& token : line.tokens()) {
        // With no space, only a face with a digit counts: "Pi" is a word.
        if ((afterColour && token.is(TokenType::Numeral)) || (token.face && isDigit(token.text.back())))
            return true;
        afterColour = token.colour.has_value();
    }
    return false;
}

bool containsRow(const Line& line) {
    int cells = 0;
    for (const char32_t c : line.text()) {
        if (isCell(c))
            ++cells;
        else if (!isPadding(c) && std::exchange(cells, 0) == Square::perSide)
            return true;
    }
    return cells == Square::perSide;
}

bool mayHideSquare(const Line& line) {
    constexpr int minTitleLength = 4;
    const auto& text = line.text();
    const auto length = std::ssize(text) - std::ranges::count(text, U' ');
    const bool isShortWithDigit =
        length == minTitleLength && line.tokens().size() == 1 && std::ranges::any_of(text, isDigit);
    return length < minTitleLength || isShortWithDigit || containsSquare(line) ||
           hasType(line.tokens(), TokenType::SquareShaped);
}

} // namespace lineup::text
