#include "text/vocabulary.h"

#include "text/characters.h"
#include "text/spelling.h"

#include <algorithm>
#include <map>
#include <set>

namespace lineup::text {
namespace {

/// The word as the judge would spell it; a character outside ASCII spoils it.
std::string judgeSpelling(std::u32string_view word) {
    std::string out;
    for (const char32_t c : word) {
        if (c >= 'a' && c <= 'z')
            out += static_cast<char>(c - 'a' + 'A');
        else if (c == U'•')
            out += '.';
        else
            out += c < 0x80 ? static_cast<char>(c) : '?';
    }
    return out;
}

std::map<std::u32string, Colour, std::less<>> colourNames() {
    using enum Colour;
    using Name = std::pair<std::string_view, Colour>;
    constexpr std::array<Name, 11> english{{{"black", Black},
                                            {"white", White},
                                            {"green", Green},
                                            {"yellow", Yellow},
                                            {"sky", SkyBlue},
                                            {"blue", SkyBlue},
                                            {"skyblue", SkyBlue},
                                            {"red", Red},
                                            {"orange", Orange},
                                            {"purple", Purple},
                                            {"violet", Purple}}};
    constexpr std::array<Name, 9> russianStems{{{"чёрн", Black},
                                                {"бел", White},
                                                {"зелён", Green},
                                                {"жёлт", Yellow},
                                                {"голуб", SkyBlue},
                                                {"син", SkyBlue},
                                                {"красн", Red},
                                                {"оранжев", Orange},
                                                {"фиолетов", Purple}}};

    std::map<std::u32string, Colour, std::less<>> names;
    for (const auto& [word, colour] : english)
        names[folded(word)] = colour;
    for (const auto& [stem, colour] : russianStems) {
        for (const std::string_view ending : {"ый", "ой", "ая", "ое", "ий", "яя", "ее"})
            names[folded(stem) + folded(ending)] = colour;
    }
    return names;
}

std::set<std::u32string> foldedSet(std::initializer_list<std::string_view> words) {
    std::set<std::u32string> all;
    std::ranges::transform(words, std::inserter(all, all.end()), folded);
    return all;
}

} // namespace

bool resemblesSquare(std::u32string_view word) {
    constexpr int longestLetterRun = 2;
    // With a number in front, anything longer is a heading, such as "2nd" or "104586G".
    if (word.size() > 2 && isDigit(word.front()) && !isDigit(word.back()))
        return false;
    int run = 0;
    for (const char32_t c : word) {
        run = isLetter(c) ? run + 1 : 0;
        if (run > longestLetterRun || c == U'№' || isIdeograph(c))
            return false;
    }
    return std::ranges::any_of(word, isLetter) && std::ranges::any_of(word, isDigit);
}

std::optional<Colour> colourIn(std::u32string_view word) {
    if (word.size() == 1)
        return colourLetters.keyOf(judgeSpelling(word).front());
    static const auto names = colourNames();
    const auto found = names.find(word);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Face> faceIn(Colour colour, std::u32string_view numeral) {
    return faceWith(colour, judgeSpelling(numeral));
}

std::optional<Face> compactFaceIn(std::u32string_view word) {
    const auto colour = colourIn(word.substr(0, 1));
    return colour ? faceIn(*colour, word.substr(1)) : std::nullopt;
}

bool isCountWord(const Token& token) {
    static const auto words = foldedSet({"n", "moves", "count", "хода", "ходов", "ходы"});
    return words.contains(token.text);
}

bool isPlaceWord(const Token& token) {
    static const auto words =
        foldedSet({"step",   "move",  "square", "start",   "from",  "then",  "to",    "end",   "finish",
                   "face",   "side",  "top",    "left",    "right", "front", "шаг",   "ход",   "клетка",
                   "поле",   "старт", "начало", "откуда",  "куда",  "конец", "финиш", "грань", "верх",
                   "сверху", "слева", "справа", "верхняя", "левая", "правая"});
    return words.contains(token.text);
}

std::size_t namesAtEnd(std::span<const Token> tokens) {
    static const auto names = [] {
        std::set<std::u32string> all;
        for (const Kind kind : allKinds)
            std::ranges::transform(candidateNames(kind), std::inserter(all, all.end()), folded);
        return all;
    }();
    std::size_t first = tokens.size();
    while (first > 0) {
        if (names.contains(tokens[first - 1].text))
            first -= 1;
        else if (first > 1 && names.contains(tokens[first - 2].text + U' ' + tokens[first - 1].text))
            first -= 2;
        else
            break;
    }
    return tokens.size() - first;
}

bool resemblesRow(const Line& line) {
    constexpr int fewestCells = 4;
    const auto& text = line.text();
    const auto cells = std::ranges::count_if(text, [](char32_t c) { return c == '.' || c == 'x'; });
    const auto signs = std::ssize(text) - std::ranges::count_if(text, isPadding);
    return cells >= fewestCells && 2 * cells > signs;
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

} // namespace lineup::text
