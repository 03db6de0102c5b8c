#include "gui/drawing/colours.h"

namespace lineup::app {

QColor paintOf(Colour colour) {
    constexpr std::array<QRgb, allColours.size()> paints{0x1D2026, 0xFFFFFF, 0x4DB872, 0xF6D23E,
                                                         0x8ACDF1, 0xC92F27, 0xF39438, 0x8148C2};
    return {paints.at(static_cast<std::size_t>(colour))};
}

QColor letteringOn(Colour colour) {
    const bool dark = colour == Colour::Black || colour == Colour::Red || colour == Colour::Purple;
    return dark ? pigment::white : pigment::black;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightnessF() < 0.5F;
}

Tones Tones::of(const QPalette& palette) {
    if (isDark(palette))
        return {QColor(0x6FDB94), QColor(0xFF9C94), QColor(0x263A5C), QColor(0x4A2626)};
    return {QColor(0x116B34), QColor(0xB3261E), QColor(0xDFEAFC), QColor(0xFDE7E4)};
}

} // namespace lineup::app
