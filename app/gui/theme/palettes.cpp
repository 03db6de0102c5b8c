#include "gui/theme/palettes.h"

namespace lineup::app {
namespace {

struct PaletteColours {
    QRgb window;
    QRgb base;
    QRgb alternateBase;
    QRgb button;
    QRgb line;
    QRgb text;
    QRgb quietText;
    QRgb disabledText;
    QRgb accent;
    QRgb textOnAccent;
};

QPalette paletteOf(const PaletteColours& colours) {
    QPalette palette(QColor(colours.button), QColor(colours.window));
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternateBase);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::ToolTipText, colours.text);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(QPalette::HighlightedText, colours.textOnAccent);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    for (const QPalette::ColorRole role : {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, colours.accent);
    return palette;
}

} // namespace

QPalette lightPalette() {
    return paletteOf({.window = 0xF5F6F8,
                      .base = 0xFFFFFF,
                      .alternateBase = 0xEEF1F5,
                      .button = 0xFFFFFF,
                      .line = 0xC6CBD4,
                      .text = 0x1B2028,
                      .quietText = 0x535B68,
                      .disabledText = 0x9AA0AA,
                      .accent = 0x1F5BC4,
                      .textOnAccent = 0xFFFFFF});
}

QPalette darkPalette() {
    return paletteOf({.window = 0x25282E,
                      .base = 0x1A1C21,
                      .alternateBase = 0x2B2F37,
                      .button = 0x363A43,
                      .line = 0x5A616D,
                      .text = 0xECEEF2,
                      .quietText = 0xB2B9C5,
                      .disabledText = 0x767D89,
                      .accent = 0x86B2FF,
                      .textOnAccent = 0x10131A});
}

} // namespace lineup::app
