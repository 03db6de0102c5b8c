#pragma once

#include <string>
#include <string_view>

// What the reader knows about Unicode.
namespace lineup::text {

struct CodePoint {
    char32_t value = 0;
    std::size_t bytes = 1;
};

/// The first code point of UTF-8 text that is not empty. A stray byte counts as one U+FFFD.
CodePoint firstCodePoint(std::string_view text);

struct LineCut {
    std::string_view line; ///< Without its line end.
    std::size_t bytes = 0; ///< With it.

    bool ended() const { return bytes > line.size(); }
};

/// The first line, whichever system or word processor ended it.
LineCut firstLine(std::string_view text);

/// Three hyphens, or the long dashes that a word processor makes of them.
bool isSeparatorLine(std::string_view line);

bool isSpace(char32_t c);
bool isInvisible(char32_t c);
bool isDash(char32_t c);
bool isLetter(char32_t c);
/// Japanese, Chinese or Korean, where one sign can be a word.
bool isIdeograph(char32_t c);
constexpr bool isDigit(char32_t c) {
    return c >= '0' && c <= '9';
}

/// Appends what the character looks like: lower case, and ASCII where it passes for ASCII.
void appendFolded(std::u32string& out, char32_t c);
std::u32string folded(std::string_view text);

/// The text without spaces and invisible characters in front.
std::string_view trimmedFront(std::string_view text);

} // namespace lineup::text
