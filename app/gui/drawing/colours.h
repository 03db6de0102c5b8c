#pragma once

#include <lineup/dice/face.h>

#include <QPalette>

namespace lineup::app {

/// The colours of a picture. The board and the die look the same in every theme.
namespace pigment {
inline constexpr QColor white(0xFF, 0xFF, 0xFF);
inline constexpr QColor black(0x11, 0x14, 0x1A);
inline constexpr QColor lightSquare(0xF1, 0xE1, 0xC4);
inline constexpr QColor darkSquare(0xBC, 0x96, 0x6E);
inline constexpr QColor squareLabel(0x3A, 0x2A, 0x18);
inline constexpr QColor path(0x1C, 0x56, 0xBE);
inline constexpr QColor litDot(0x0C, 0x45, 0x26);
inline constexpr QColor proof(0x6A, 0x1B, 0x9A); ///< Never red, which is for somebody's mistake.
} // namespace pigment

/// What depends on the surface that a picture is drawn on.
struct Ink {
    QColor label;
    QColor light = pigment::lightSquare;
    QColor dark = pigment::darkSquare;
    QColor litLight{0x8F, 0xD0, 0x98};
    QColor litDark{0x6C, 0xB4, 0x77};
    bool paper = false; ///< A printed board is small, so it gets a frame and bolder marks.

    static Ink forScreen(const QPalette& palette) { return {palette.color(QPalette::PlaceholderText)}; }
    /// Pale squares, so that the marks stand out on a black-and-white copy.
    static Ink forPaper() {
        return {pigment::black,           pigment::white,           QColor(0xE0, 0xD6, 0xC6),
                QColor(0xA5, 0xDC, 0xAD), QColor(0x98, 0xD0, 0xA1), true};
    }
};

QColor paintOf(Colour colour);
/// Black or white, whichever can be read on that paint.
QColor letteringOn(Colour colour);

bool isDark(const QPalette& palette);

/// Text colours with a meaning, which a palette has no roles for.
struct Tones {
    QColor good;
    QColor bad;
    QColor selection; ///< A tint behind a selected row.
    QColor alarm;     ///< A tint behind a warning or a mistake.
    QColor praise;    ///< A tint behind a right answer.
    QColor track;     ///< The ground of a row of choices.

    static Tones of(const QPalette& palette);
};

} // namespace lineup::app
