#pragma once

#include <lineup/text/read.h>

// The normalising stage: a line becomes folded characters and tokens that remember where they were typed.
namespace lineup::text {

/// A run of letters and digits, a run of dots, or one other sign. Separators make no tokens.
struct Token {
    std::u32string text;
    std::size_t first = 0; ///< Its place in `Line::text`.

    std::size_t end() const { return first + text.size(); }
    bool isDots() const;
    bool isNumber() const;
    /// The value of a number. One beyond every limit is cut down, but stays beyond them.
    int value() const;
};

class Line {
public:
    Line(std::string_view source, std::int64_t number);

    std::int64_t number() const { return m_number; }
    /// The folded characters: see `appendFolded`.
    const std::u32string& text() const { return m_text; }
    const std::vector<Token>& tokens() const { return m_tokens; }

    /// What was typed for one folded character.
    char32_t typedAt(std::size_t place) const;
    /// What was typed for the folded characters from `first` up to `end`.
    Excerpt excerpt(std::size_t first, std::size_t end) const;
    Excerpt excerpt(const Token& token) const { return excerpt(token.first, token.end()); }
    /// The whole line, without the spaces around it.
    Excerpt excerpt() const;

    /// Turns a stretch into spaces, so that the rest keeps its places.
    void blankOut(std::size_t first, std::size_t end);

private:
    struct Origin {
        std::uint32_t column = 0;
        std::uint32_t offset = 0;
    };

    void tokenise();

    std::string_view m_source;
    std::int64_t m_number;
    std::u32string m_text;
    std::vector<Origin> m_origins;
    std::vector<Token> m_tokens;
};

/// Spaces, and the signs that people and spreadsheets put around cells.
bool isPadding(char32_t c);

} // namespace lineup::text
