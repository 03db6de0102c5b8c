#pragma once

#include "presentation/text.h"

#include <lineup/dice/face.h>

#include <QPalette>

namespace lineup::app {

/// The colours of a picture. The board and the die look the same in every theme.
namespace fixedColour {
inline constexpr QColor white(0xFF, 0xFF, 0xFF);
inline constexpr QColor black(0x11, 0x14, 0x1A);
inline constexpr QColor lightSquare(0xF1, 0xE1, 0xC4);
inline constexpr QColor darkSquare(0xBC, 0x96, 0x6E);
inline constexpr QColor squareLabel(0x3A, 0x2A, 0x18);
inline constexpr QColor path(0x1C, 0x56, 0xBE);
inline constexpr QColor trace(0x3F, 0x68, 0xB4);
inline constexpr QColor crowdedTrace(0x62, 0x7F, 0xB5);
inline constexpr QColor litDot(0x0C, 0x45, 0x26);
inline constexpr QColor legal(0x11, 0x6B, 0x34);
inline constexpr QColor hint(0xE0, 0x7B, 0x00);
inline constexpr QColor impossible(0x6A, 0x1B, 0x9A); ///< Never red, which is for somebody's mistake.
} // namespace fixedColour

/// How a scene differs between the screen and paper.
struct SceneStyle {
    QColor label = fixedColour::black;
    QColor light = fixedColour::lightSquare;
    QColor dark = fixedColour::darkSquare;
    QColor litLight{0x8F, 0xD0, 0x98};
    QColor litDark{0x6C, 0xB4, 0x77};
    bool paper = false; ///< A printed board is small, so it gets a frame and bolder marks.

    static SceneStyle forScreen(const QPalette& palette) {
        return {.label = palette.color(QPalette::PlaceholderText)};
    }
    /// Pale squares, so that the marks stand out on a black-and-white copy.
    static SceneStyle forPaper() {
        return {
            .light = fixedColour::white,
            .dark = QColor(0xE0, 0xD6, 0xC6),
            .litLight = QColor(0xA5, 0xDC, 0xAD),
            .litDark = QColor(0x98, 0xD0, 0xA1),
            .paper = true,
        };
    }
};

QColor rgbOf(Colour colour);
/// Black or white, whichever is easier to read on a face of that colour.
QColor textColourOn(Colour colour);

bool isDark(const QPalette& palette);

/// Colours with a meaning that `QPalette` has no role for.
struct StatusColours {
    QColor good;
    QColor bad;
    QColor proof;     ///< Text about what the picture has crossed.
    QColor selection; ///< A tint behind a selected row.
    QColor badTint;   ///< A tint behind a warning or a mistake.
    QColor goodTint;  ///< A tint behind a candidate who fits, or a right answer.
    QColor track;     ///< The background of a row of choices.
    QColor warning;   ///< For what counts, but should be mended.
    QColor warningTint;

    static StatusColours of(const QPalette& palette);
};

struct ToneColours {
    QColor text;
    QColor tint; ///< The background of that text.
};

ToneColours coloursOf(Tone tone, const QPalette& palette);

} // namespace lineup::app
