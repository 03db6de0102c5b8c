#pragma once

#include "text/line.h"

// Words that name a kind of puzzle or a face's style. `keyword_check.h` says when one may be skipped.
namespace lineup::text {

struct Keyword {
    std::optional<Kind> kind{}; ///< Exactly one of these two is set.
    std::optional<Style> style{};
    Excerpt where{};
    std::size_t first = 0;       ///< Its index in `Line::text`.
    std::u32string separators{}; ///< Those before it, if it follows a colour or a number. Otherwise empty.
    bool isLabel = false;        ///< A colon follows the name, as in "Roman numerals:".
    bool isDenied = false;       ///< As in "not lit" and "all lit except".
    bool isAboutAll = false;     ///< Its line says "all".
    /// The words before it may say which faces it is about, as in "Even ones in dots".
    bool mayBeAboutSome = false;

    /// The error for a word that cannot be used.
    ReadError inDoubt() const;
};

using Keywords = std::vector<Keyword>;

Keywords keywordsIn(const Line& line);
Keywords kindsAmong(Keywords keywords);
Keywords stylesAmong(Keywords keywords);

bool namesStyle(const Line& line);
/// Whether the line only says how the faces below it are written: "Dots:" or "Colour, Roman numeral".
bool isStyleHeader(const Line& line);

/// Removes "dots" from "Y 4 dots". A line with no face stays as it is.
void removeStyleNames(Line& line);

} // namespace lineup::text
