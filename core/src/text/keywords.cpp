#include "text/keywords.h"

#include "text/role.h"

#include <algorithm>

namespace lineup::text {
namespace {

/// How far from a keyword its context is looked for, in tokens. The bound keeps a very long line fast.
constexpr std::size_t maxContext = 20;

bool isAt(Tokens tokens, std::size_t index, TokenType type) {
    return index < tokens.size() && tokens[index].is(type);
}

/// "на две клетки" says how far a piece goes, and not where.
bool isDistanceAt(Tokens tokens, std::size_t index) {
    return isAt(tokens, index, TokenType::By) &&
           (isAt(tokens, index + 1, TokenType::Number) || isAt(tokens, index + 1, TokenType::Amount));
}

/// "legal moves", "squares marked", "can move to", "куда можно пойти", or a label such as "Marked:".
bool describesLitSquares(const Line& line, std::size_t index) {
    constexpr std::size_t lookBack = 4; // Enough for "where the chosen piece".
    const Tokens tokens = line.tokens();
    if (tokens[index].is(TokenType::Ability) && isAt(tokens, index + 1, TokenType::Going))
        return (isAt(tokens, index + 2, TokenType::NextLabel) && !isDistanceAt(tokens, index + 2)) ||
               hasType(tokens.first(index).last(std::min(index, lookBack)), TokenType::Whither);
    if (tokens[index].is(TokenType::Paleness))
        return isAt(tokens, index + 1, TokenType::Up);
    if (!tokens[index].is(TokenType::Qualifier))
        return false;
    const bool isWholeLabel = index == 0 && line.text()[tokens[index].end()] == ':';
    return isWholeLabel || (index > 0 && isAt(tokens, index - 1, TokenType::Squares)) ||
           isAt(tokens, index + 1, TokenType::Squares);
}

bool isPartOfStyleName(const Token& token) {
    return token.style || token.is(TokenType::StyleFiller);
}

/// Whether a colon follows the style's name that the tokens start with.
bool startsWithStyleLabel(Tokens tokens) {
    const auto next = std::ranges::find_if_not(tokens, isPartOfStyleName);
    return next != tokens.end() && next->separators.find(':') != std::u32string::npos;
}

bool endsSentence(const Token& token) {
    return token.text == U"." || token.text == U"?" || token.text == U"!";
}

/// Whether its sentence has a "not" up to the word, or an "except" anywhere. "No 3" is a number.
bool isDenied(Tokens tokens, std::size_t index) {
    std::size_t first = index;
    while (first > 0 && index - first < maxContext && !endsSentence(tokens[first - 1]))
        --first;
    for (std::size_t i = first; i < std::min(tokens.size(), index + maxContext) && !endsSentence(tokens[i]);
         ++i) {
        const bool negates =
            i <= index && tokens[i].is(TokenType::Negation) && !isAt(tokens, i + 1, TokenType::Number);
        if (negates || tokens[i].is(TokenType::Exception))
            return true;
    }
    return false;
}

/// Whether the words before a style's name only announce it, as "Die 2, all faces in" do.
bool isPlainIntroduction(Tokens tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool isTasksNumber =
            tokens[i].is(TokenType::Number) && (i == 0 || tokens[i - 1].is(TokenType::Heading));
        const bool isPlain = isPartOfStyleName(tokens[i]) || tokens[i].text == U"." ||
                             tokens[i].is(TokenType::ColumnName, TokenType::Every, TokenType::Heading);
        if (!isTasksNumber && !isPlain)
            return false;
    }
    return true;
}

} // namespace

Keywords keywordsIn(const Line& line) {
    const Tokens tokens = line.tokens();
    constexpr std::size_t longestName = 4; // In tokens, with the one after it.
    const bool hasEvery = hasType(tokens, TokenType::Every);
    Keywords keywords;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const std::optional<Kind> kind = describesLitSquares(line, i) ? Kind::Highlights : token.kind;
        // "Roman digits" names one style.
        const bool endsRomanName = token.style == Style::Digit && i > 0 && token.separators == U" " &&
                                   tokens[i - 1].style == Style::Roman;
        if (!kind && (!token.style || endsRomanName))
            continue;
        const bool followsFace =
            i > 0 && tokens[i - 1].is(TokenType::Colour, TokenType::Numeral, TokenType::Face);
        keywords.push_back({.kind = kind,
                            .style = token.style,
                            .where = line.excerpt(token),
                            .first = token.first,
                            .separators = followsFace ? token.separators : U"",
                            .isLabel = startsWithStyleLabel(
                                tokens.subspan(i).first(std::min(longestName, tokens.size() - i))),
                            .isDenied = isDenied(tokens, i),
                            .isAboutAll = hasEvery,
                            .mayBeAboutSome = i > maxContext || !isPlainIntroduction(tokens.first(i))});
    }
    return keywords;
}

Keywords kindsAmong(Keywords keywords) {
    std::erase_if(keywords, [](const Keyword& keyword) { return !keyword.kind; });
    return keywords;
}

Keywords stylesAmong(Keywords keywords) {
    std::erase_if(keywords, [](const Keyword& keyword) { return !keyword.style; });
    return keywords;
}

ReadError Keyword::inDoubt() const {
    return {.code = kind ? ReadError::Code::KindInDoubt : ReadError::Code::StyleInDoubt, .where = where};
}

bool namesStyle(const Line& line) {
    return std::ranges::any_of(line.tokens(), [](const Token& token) { return token.style.has_value(); });
}

bool isStyleHeader(const Line& line) {
    const auto belongs = [](const Token& token) {
        return isPartOfStyleName(token) || token.is(TokenType::ColumnName);
    };
    const bool isUnlikeTitle =
        hasType(line.tokens(), TokenType::ColumnName) || line.text().find(':') != std::u32string::npos;
    return namesStyle(line) && isUnlikeTitle && std::ranges::all_of(line.tokens(), belongs);
}

void removeStyleNames(Line& line) {
    if (!namesStyle(line))
        return;
    Line rest = line;
    rest.blankOutTokens(isPartOfStyleName);
    if (containsFace(rest))
        line = std::move(rest);
}

} // namespace lineup::text
