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
    if (isDark(palette)) {
        return {
            .good = QColor(0x6FDB94),
            .bad = QColor(0xFF9C94),
            .proof = QColor(0xD9B2F5),
            .selection = QColor(0x263A5C),
            .badTint = QColor(0x4A2626),
            .goodTint = QColor(0x1E3B2A),
            .track = QColor(0x33373F),
            .warning = QColor(0xF2C14E),
            .warningTint = QColor(0x453718),
        };
    }
    return {
        .good = QColor(0x116B34),
        .bad = QColor(0xB3261E),
        .proof = fixedColour::impossible,
        .selection = QColor(0xDFEAFC),
        .badTint = QColor(0xFDE7E4),
        .goodTint = QColor(0xDDF3E3),
        .track = QColor(0xE5E8EE),
        .warning = QColor(0x7A4B00),
        .warningTint = QColor(0xFBEFCF),
    };
}

ToneColours coloursOf(Tone tone, const QPalette& palette) {
    const StatusColours all = StatusColours::of(palette);
    switch (tone) {
    case Tone::Good: return {.text = all.good, .tint = all.goodTint};
    case Tone::Warning: return {.text = all.warning, .tint = all.warningTint};
    case Tone::Bad: return {.text = all.bad, .tint = all.badTint};
    case Tone::Plain: break;
    }
    return {.text = palette.color(QPalette::WindowText), .tint = all.track};
}

} // namespace lineup::app
