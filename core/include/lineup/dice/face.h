#pragma once

#include <array>
#include <cstdint>

namespace lineup {

enum class Colour : std::uint8_t { Black, White, Green, Yellow, SkyBlue, Red, Orange, Purple };
enum class Number : std::uint8_t { One = 1, Two = 2, Three = 3, Four = 4, Five = 5, Six = 6 };
enum class Style : std::uint8_t { Dots, Digit, Roman };

inline constexpr std::array allColours{Colour::Black,   Colour::White, Colour::Green,  Colour::Yellow,
                                       Colour::SkyBlue, Colour::Red,   Colour::Orange, Colour::Purple};
inline constexpr std::array allNumbers{Number::One,  Number::Two,  Number::Three,
                                       Number::Four, Number::Five, Number::Six};
inline constexpr std::array allStyles{Style::Dots, Style::Digit, Style::Roman};

struct Face {
    Colour colour = Colour::White;
    Number number = Number::One;
    Style style = Style::Dots;

    constexpr int value() const { return static_cast<int>(number); }
    constexpr bool operator==(const Face&) const = default;
};

} // namespace lineup
