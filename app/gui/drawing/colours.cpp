#include "gui/drawing/colours.h"

#include <lineup/internal/table.h>

namespace lineup::app {

QColor rgbOf(Colour colour) {
    using enum Colour;
    constexpr Table<allColours, QRgb> paints{{{Black, 0x1D2026},
                                              {White, 0xFFFFFF},
                                              {Green, 0x4DB872},
                                              {Yellow, 0xF6D23E},
                                              {SkyBlue, 0x8ACDF1},
                                              {Red, 0xC92F27},
                                              {Orange, 0xF39438},
                                              {Purple, 0x8148C2}}};
    return {paints[colour]};
}

QColor textColourOn(Colour colour) {
    const bool dark = colour == Colour::Black || colour == Colour::Red || colour == Colour::Purple;
    return dark ? fixedColour::white : fixedColour::black;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightnessF() < 0.5F;
}

StatusColours StatusColours::of(const QPalette& palette) {
    if (isDark(palette))
        return {QColor(0x6FDB94), QColor(0xFF9C94), QColor(0xD9B2F5), QColor(0x263A5C), QColor(0x4A2626),
                QColor(0x1E3B2A), QColor(0x33373F), QColor(0xF2C14E), QColor(0x453718)};
    return {QColor(0x116B34), QColor(0xB3261E), fixedColour::proof, QColor(0xDFEAFC), QColor(0xFDE7E4),
            QColor(0xDDF3E3), QColor(0xE5E8EE), QColor(0x7A4B00),   QColor(0xFBEFCF)};
}

std::pair<QColor, QColor> coloursOf(Tone tone, const QPalette& palette) {
    const StatusColours all = StatusColours::of(palette);
    const std::array inks{palette.color(QPalette::WindowText), all.good, all.warning, all.bad};
    const std::array tints{all.track, all.goodTint, all.warningTint, all.badTint};
    return {inks.at(qToUnderlying(tone)), tints.at(qToUnderlying(tone))};
}

} // namespace lineup::app
