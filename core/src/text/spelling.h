#pragma once

#include <lineup/dice/face.h>
#include <lineup/internal/table.h>

#include <string_view>

// The judges' spelling of faces, shared by the writer and the parsers.
namespace lineup::text {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
inline constexpr Table<allColours, char> colourLetters{{{Colour::Black, 'B'},
                                                        {Colour::White, 'W'},
                                                        {Colour::Green, 'G'},
                                                        {Colour::Yellow, 'Y'},
                                                        {Colour::SkyBlue, 'S'},
                                                        {Colour::Red, 'R'},
                                                        {Colour::Orange, 'O'},
                                                        {Colour::Purple, 'P'}}};

/// From one to six.
inline constexpr Table<allStyles, std::array<std::string_view, allNumbers.size()>> numerals{{
    {Style::Dots, {".", "..", "...", "....", ".....", "......"}},
    {Style::Digit, {"1", "2", "3", "4", "5", "6"}},
    {Style::Roman, {"I", "II", "III", "IV", "V", "VI"}},
}};

constexpr std::optional<Face> faceWith(Colour colour, std::string_view numeral) {
    for (const Style style : allStyles) {
        const auto& row = numerals[style];
        for (std::size_t i = 0; i < row.size(); ++i) {
            // Comparing the first character alone is a shortcut, for speed.
            if (numeral.starts_with(row[i].front()) && row[i] == numeral)
                return Face{colour, allNumbers[i], style};
        }
    }
    return std::nullopt;
}

} // namespace lineup::text
