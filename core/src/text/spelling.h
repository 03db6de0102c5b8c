#pragma once

#include <lineup/dice/face.h>

#include <optional>
#include <string_view>

// How the judges spell things, for the writer and both readers.
namespace lineup::text {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
inline constexpr std::string_view colourLetters = "BWGYSROP";

/// By style, then by number.
inline constexpr std::array<std::array<std::string_view, 6>, 3> numerals{{
    {".", "..", "...", "....", ".....", "......"},
    {"1", "2", "3", "4", "5", "6"},
    {"I", "II", "III", "IV", "V", "VI"},
}};

constexpr std::optional<Colour> colourLettered(char letter) {
    const std::size_t index = colourLetters.find(letter);
    return index < allColours.size() ? std::optional(allColours[index]) : std::nullopt;
}

constexpr std::optional<Face> faceWith(Colour colour, std::string_view numeral) {
    for (const Style style : allStyles) {
        const auto& row = numerals[static_cast<std::size_t>(style)];
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (numeral.starts_with(row[i].front()) && row[i] == numeral)
                return Face{colour, allNumbers[i], style};
        }
    }
    return std::nullopt;
}

} // namespace lineup::text
