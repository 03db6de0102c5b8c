#include "gui/theme/theme.h"

#include "gui/drawing/colours.h"

#include <QApplication>
#include <QStyleHints>

namespace lineup::app {
namespace {

struct PaletteColours {
    QRgb window, base, alternate, button, line, text, quiet, disabled, accent, onAccent;
};

QPalette paletteOf(const PaletteColours& colours) {
    QPalette palette(QColor(colours.button), QColor(colours.window));
    const auto set = [&](QRgb colour, std::initializer_list<QPalette::ColorRole> roles,
                         QPalette::ColorGroup group = QPalette::All) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(group, role, QColor(colour));
    };
    set(colours.base, {QPalette::Base, QPalette::ToolTipBase});
    set(colours.alternate, {QPalette::AlternateBase});
    set(colours.line, {QPalette::Mid});
    set(colours.text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(colours.disabled, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}, QPalette::Disabled);
    set(colours.quiet, {QPalette::PlaceholderText});
    set(colours.accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
    set(colours.onAccent, {QPalette::HighlightedText});
    return palette;
}

} // namespace

QPalette lightPalette() {
    return paletteOf(
        {0xF5F6F8, 0xFFFFFF, 0xEEF1F5, 0xFFFFFF, 0xC6CBD4, 0x1B2028, 0x535B68, 0x9AA0AA, 0x1F5BC4, 0xFFFFFF});
}

QPalette darkPalette() {
    return paletteOf(
        {0x25282E, 0x1A1C21, 0x2B2F37, 0x363A43, 0x5A616D, 0xECEEF2, 0xB2B9C5, 0x767D89, 0x86B2FF, 0x10131A});
}

void followTheme(const Setting<Theme>& theme, QObject* owner) {
    auto* systemDark = new Setting<bool>(owner, isDark(QApplication::palette()));
    QApplication::setStyle(makeFlatStyle());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints* hints = QApplication::styleHints();
    systemDark->set(systemDark->get() || hints->colorScheme() == Qt::ColorScheme::Dark);
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, owner, [systemDark](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown)
            systemDark->set(scheme == Qt::ColorScheme::Dark);
    });
#endif
    const auto applyPalette = [&theme, systemDark] {
        const bool dark = theme.get() == Theme::Dark || (theme.get() == Theme::System && systemDark->get());
        QApplication::setPalette(dark ? darkPalette() : lightPalette());
    };
    QObject::connect(&theme, &SettingBase::changed, owner, applyPalette);
    QObject::connect(systemDark, &SettingBase::changed, &theme, applyPalette);
    applyPalette();
}

} // namespace lineup::app
