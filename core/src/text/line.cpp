#include "text/line.h"

#include "text/characters.h"

#include <algorithm>

namespace lineup::text {
namespace {

bool isSeparator(char32_t c) {
    return isPadding(c) || std::u32string_view(U"-*_:/=").find(c) != std::u32string_view::npos;
}

} // namespace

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
    // Enough for the longest path written as numbered moves with check marks.
    constexpr std::size_t maxTokens = 8 * Path::maxMoves;
    for (std::size_t first = 0, end = 0; first < m_text.size(); first = end) {
        const char32_t c = m_text[first];
        end = first + 1;
        // A minus sign stays with its number, so that -2 is never read as 2. So does the # of "#2".
        const bool isMinus = c == '-' && (first == 0 || m_text[first - 1] == ' ');
        const bool prefixesNumber = (isMinus || c == '#') && isDigit(m_text[end]);
        if (isSeparator(c) && !prefixesNumber)
            continue;
        if (m_tokens.size() == maxTokens) {
            m_truncated = true;
            return;
        }
        if (isDot(c) || isAlphanumeric(c) || prefixesNumber) {
            const auto continues = isDot(c) ? isDot : isAlphanumeric;
            while (end < m_text.size() && continues(m_text[end]))
                ++end;
        }
        const std::size_t gap = m_tokens.empty() ? 0 : m_tokens.back().end();
        m_tokens.push_back({m_text.substr(first, end - first), m_text.substr(gap, first - gap), first});
        classify(m_tokens.back(), typedAt(first));
    }
}

bool Line::hasInvalidUtf8() const {
    return m_text.find(replacementCharacter) != std::u32string::npos;
}

char32_t Line::typedAt(std::size_t index) const {
    return firstCodePoint(m_source.substr(m_origins[index].offset)).value;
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

void Line::erase(std::size_t first, std::size_t end) {
    m_text.replace(first, end - first, end - first, U' ');
    const auto tokenAt = [&](std::size_t index) {
        return std::ranges::lower_bound(m_tokens, index, {}, &Token::first);
    };
    const auto next = m_tokens.erase(tokenAt(first), tokenAt(end));
    if (next != m_tokens.end()) {
        const std::size_t gap = next == m_tokens.begin() ? 0 : next[-1].end();
        next->separators = m_text.substr(gap, next->first - gap);
    }
}

} // namespace lineup::text
