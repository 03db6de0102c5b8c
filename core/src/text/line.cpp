#include "text/line.h"

#include "text/characters.h"

#include <algorithm>

namespace lineup::text {
namespace {

bool isDot(char32_t c) {
    return c == '.' || c == U'•';
}
bool isAlphanumeric(char32_t c) {
    return isLetter(c) || isDigit(c);
}
bool isSeparator(char32_t c) {
    return isPadding(c) || std::u32string_view(U"-*_:/=").find(c) != std::u32string_view::npos;
}

} // namespace

bool isPadding(char32_t c) {
    return std::u32string_view(U" ,;|\"'`()[]{}>").find(c) != std::u32string_view::npos;
}

bool Token::isDots() const {
    return isDot(text.front());
}

int Token::value() const {
    constexpr int cap = 100'000'000;
    int number = 0;
    for (const char32_t digit : text)
        number = std::min((number * 10) + static_cast<int>(digit - '0'), cap);
    return number;
}

bool Token::isNumber() const {
    return std::ranges::all_of(text, isDigit);
}

Line::Line(std::string_view source, std::int64_t number) : m_source(source), m_number(number) {
    m_origins.reserve(source.size());
    for (Origin origin{1, 0}; origin.offset < source.size(); ++origin.column) {
        const CodePoint next = firstCodePoint(source.substr(origin.offset));
        appendFolded(m_text, next.value);
        m_origins.resize(m_text.size(), origin);
        origin.offset += static_cast<std::uint32_t>(next.bytes);
    }
    tokenise();
}

void Line::tokenise() {
    // Enough for the longest path written as numbered moves with signs, and so to refuse a longer one.
    constexpr std::size_t enough = 8 * Path::maxMoves;
    m_tokens.clear();
    for (std::size_t first = 0, end = 0; first < m_text.size() && m_tokens.size() < enough; first = end) {
        const char32_t c = m_text[first];
        end = first + 1;
        // A minus sign stays with its number, so that -2 is never read as 2.
        const bool isSign = c == '-' && end < m_text.size() && isDigit(m_text[end]) &&
                            (first == 0 || m_text[first - 1] == ' ');
        const bool isNumberSign = c == '#' && end < m_text.size() && isDigit(m_text[end]);
        if (isSeparator(c) && !isSign)
            continue;
        if (isDot(c) || isAlphanumeric(c) || isSign || isNumberSign) {
            const auto continues = isDot(c) ? isDot : isAlphanumeric;
            while (end < m_text.size() && continues(m_text[end]))
                ++end;
        }
        m_tokens.push_back({m_text.substr(first, end - first), first});
    }
}

char32_t Line::typedAt(std::size_t place) const {
    return firstCodePoint(m_source.substr(m_origins[place].offset)).value;
}

Excerpt Line::excerpt(std::size_t first, std::size_t end) const {
    if (first >= end)
        return {m_number, 1, {}};
    const Origin from = m_origins[first];
    const std::size_t last = m_origins[end - 1].offset;
    const std::size_t to = last + firstCodePoint(m_source.substr(last)).bytes;
    return {m_number, static_cast<int>(from.column),
            std::string(m_source.substr(from.offset, to - from.offset))};
}

Excerpt Line::excerpt() const {
    return excerpt(m_text.find_first_not_of(U' '), m_text.find_last_not_of(U' ') + 1);
}

void Line::blankOut(std::size_t first, std::size_t end) {
    m_text.replace(first, end - first, end - first, U' ');
    tokenise();
}

} // namespace lineup::text
