#include "text/role.h"

#include "text/characters.h"
#include "text/notation.h"
#include "text/vocabulary.h"

#include <algorithm>
#include <utility>

namespace lineup::text {
namespace {

using Tokens = std::span<const Token>;

/// How many tokens speak for puzzle data and how many for prose. Numbers and single letters speak for
/// neither.
struct Tally {
    int data = 0;
    int words = 0;
};

bool isNumeral(const Token& token) {
    return token.isDots() || token.isNumber() || faceIn({}, token.text);
}

bool isWord(const Token& token, bool alone) {
    const char32_t first = token.text.front();
    const bool numbered = isDigit(first) && isLetter(token.text.back()) && !resemblesSquare(token.text);
    if (first == U'№' || (first == '#' && token.text.size() > 1) || numbered ||
        std::ranges::any_of(token.text, isIdeograph))
        return true;
    if (colourIn(token.text) || isNumeral(token))
        return false;
    // Two letters alone on a line are more likely a mistyped square than a title.
    return std::ranges::count_if(token.text, isLetter) >= (alone ? 3 : 2);
}

bool startsFace(Tokens tokens) {
    return tokens.size() > 1 && colourIn(tokens[0].text) && isNumeral(tokens[1]);
}

Tally tally(const Line& line, Tokens tokens) {
    Tally count;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (startsFace(tokens.subspan(i)) || resemblesSquare(token.text) || compactFaceIn(token.text) ||
            namesSquare(line, token))
            ++count.data;
        else if (isWord(token, tokens.size() == 1) && !moveIn(line, token))
            ++count.words;
    }
    return count;
}

bool isDate(Tokens tokens) {
    return std::ranges::all_of(tokens,
                               [](const Token& token) { return token.isNumber() || token.text == U"."; }) &&
           std::ranges::count_if(tokens, &Token::isNumber) >= 3 &&
           std::ranges::any_of(tokens, [](const Token& token) { return token.text.size() == 4; });
}

/// A colour letter and one short word, such as "W Il".
bool resemblesFace(Tokens tokens) {
    constexpr std::size_t longestSlip = 4;
    return tokens.size() == 2 && tokens[0].text.size() == 1 && colourIn(tokens[0].text) &&
           tokens[1].text.size() <= longestSlip;
}

/// The tokens before a colon or, in front of a face, the words that say where it is.
Tokens labelOf(const Line& line) {
    const Tokens tokens(line.tokens());
    const auto afterPlace = std::ranges::find_if_not(tokens, isPlaceWord);
    const std::size_t colon = line.text().find(U':');
    if (colon == std::u32string::npos)
        return startsFace({afterPlace, tokens.end()}) ? Tokens(tokens.begin(), afterPlace) : Tokens();
    return {tokens.begin(),
            std::ranges::find_if(tokens, [&](const Token& token) { return token.first > colon; })};
}

/// The number in "3 moves" or "n = 3", if the tokens have one.
const Token* countAmong(Tokens tokens) {
    const auto word = std::ranges::find_if(tokens, isCountWord);
    if (word == tokens.end() || std::ranges::count_if(tokens, &Token::isNumber) != 1)
        return nullptr;
    if (word != tokens.begin() && word[-1].isNumber())
        return &word[-1];
    return word + 1 != tokens.end() && word[1].isNumber() ? &word[1] : nullptr;
}

} // namespace

Role roleOf(const Line& line) {
    const std::u32string& text = line.text();
    if (text.find_first_not_of(U" ,;\"") == std::u32string::npos)
        return Role::Blank;
    const auto carriesData = [](char32_t c) {
        return isLetter(c) || isDigit(c) || c == '.' || c == '?' || c == U'•';
    };
    if (std::ranges::none_of(text, carriesData))
        return Role::Ornament;
    if (resemblesRow(line) || resemblesFace(line.tokens()) || fileLabelsIn(line) != FileLabels::None ||
        holdsPosition(line))
        return Role::Data;
    const auto [data, words] = tally(line, line.tokens());
    const bool opensFence = text.starts_with(U"```") && data == 0;
    return (words > 0 && words >= data) || opensFence || isDate(line.tokens()) ? Role::Prose : Role::Data;
}

std::optional<std::string_view> commentIn(std::string_view line) {
    line = trimmedFront(line);
    if (!line.starts_with('#'))
        return std::nullopt;
    line.remove_prefix(std::min(line.find_first_not_of('#'), line.size()));
    return line.empty() || isSpace(firstCodePoint(line).value) ? std::optional(line) : std::nullopt;
}

void dropTrailingComment(Line& line) {
    const std::u32string& text = line.text();
    const std::size_t mark = text.find(U" # ");
    if (mark != std::u32string::npos && mark + 3 < text.size() && isLetter(text[mark + 3]) &&
        !resemblesRow(line))
        line.blankOut(mark, text.size());
}

std::optional<Excerpt> dropOutput(Line& line) {
    const std::span tokens(line.tokens());
    const auto data = tokens.first(tokens.size() - namesAtEnd(tokens));
    if (data.empty() || data.size() == tokens.size())
        return std::nullopt;
    Line rest = line;
    rest.blankOut(data.back().end(), line.text().size());
    const auto [signs, words] = tally(line, data);
    const bool isCount = data.size() == 1 && data.front().isNumber();
    if (!resemblesRow(rest) && !isCount && (signs == 0 || words > 0))
        return std::nullopt;
    Excerpt output = line.excerpt(tokens[data.size()].first, tokens.back().end());
    line = std::move(rest);
    return output;
}

std::optional<Label> dropLabel(Line& line) {
    const Tokens before = labelOf(line);
    const Tokens rest = Tokens(line.tokens()).subspan(before.size());
    if (before.empty() || rest.empty())
        return std::nullopt;
    const Tally said = tally(line, before);
    if (const Tally after = tally(line, rest);
        said.words == 0 || said.data > 0 || after.data == 0 || after.words > 0)
        return std::nullopt;
    const std::size_t end =
        line.text()[before.back().end()] == ':' ? before.back().end() + 1 : before.back().end();
    Label label{line.excerpt(before.front().first, end), std::ranges::none_of(before, isPlaceWord)};
    // The count in "3 moves:" stays.
    const Token* count = countAmong(before);
    const std::size_t keptFirst = count ? count->first : 0;
    const std::size_t keptEnd = count ? count->end() : 0;
    line.blankOut(keptEnd, std::min(rest.front().first, line.text().find_first_not_of(U": ", end)));
    line.blankOut(0, keptFirst);
    return label;
}

std::optional<Line> labelledCount(const Line& line) {
    Tokens tokens(line.tokens());
    if (tokens.size() > 2 && tokens.back().text == U".")
        tokens = tokens.first(tokens.size() - 1);
    if (tokens.size() < 2 || tally(line, tokens).data > 0)
        return std::nullopt;
    const Token* count = countAmong(tokens);
    const std::size_t sign = line.text().find_first_of(U":=");
    if (tokens.back().isNumber() && sign >= tokens[tokens.size() - 2].end() && sign < tokens.back().first &&
        !tokens[tokens.size() - 2].isNumber())
        count = &tokens.back();
    if (!count)
        return std::nullopt;
    Line bare = line;
    bare.blankOut(count->end(), line.text().size());
    bare.blankOut(0, count->first);
    return bare;
}

bool holdsSquare(const Line& line) {
    return std::ranges::any_of(line.tokens(), [&](const Token& token) { return namesSquare(line, token); });
}

bool holdsFace(const Line& line) {
    for (Tokens rest(line.tokens()); !rest.empty(); rest = rest.subspan(1)) {
        // Without a gap, only a digit makes a face of it: "Pi" is a word.
        if ((startsFace(rest) && faceIn({}, rest[1].text)) ||
            (compactFaceIn(rest[0].text) && resemblesSquare(rest[0].text)))
            return true;
    }
    return false;
}

bool holdsRow(const Line& line) {
    int cells = 0;
    for (const char32_t c : line.text() + U'$') {
        if (c == '.' || c == 'x')
            ++cells;
        else if (!isPadding(c) && std::exchange(cells, 0) == Square::perSide)
            return true;
    }
    return false;
}

bool couldBeSquare(const Line& line) {
    constexpr int shortestTitle = 4;
    const auto& text = line.text();
    const auto signs = std::ssize(text) - std::ranges::count(text, U' ');
    const bool stutters =
        signs == shortestTitle && line.tokens().size() == 1 && std::ranges::any_of(text, isDigit);
    return signs < shortestTitle || stutters || holdsSquare(line) ||
           std::ranges::any_of(line.tokens(), resemblesSquare, &Token::text);
}

} // namespace lineup::text
