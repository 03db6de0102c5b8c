#include "gui/theme/theme.h"

#include "gui/drawing/colours.h"
#include "gui/theme/flat_style.h"
#include "gui/theme/portal.h"

#include <QApplication>
#include <QStyleHints>

namespace lineup::app {
namespace {

/// Whether the system is dark, kept up to date. Call this while the palette is still the system's.
const Setting<bool>* watchSystemDark(QObject* owner) {
    auto* dark = new Setting<bool>(owner, isDark(QApplication::palette()));
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints* hints = QApplication::styleHints();
    if (hints->colorScheme() == Qt::ColorScheme::Dark)
        dark->set(true);
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, dark, [dark](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown)
            dark->set(scheme == Qt::ColorScheme::Dark);
    });
#endif
    // Qt 6.4 does not report the setting, and later versions need a theme plugin, which may be missing.
    watchDesktopPortal(dark, [dark](bool prefersDark) { dark->set(prefersDark); });
    return dark;
}

} // namespace

void followTheme(const Setting<Theme>& theme, QObject* owner) {
    const Setting<bool>* systemDark = watchSystemDark(owner);
    QApplication::setStyle(new FlatStyle);
    const auto applyPalette = [&theme, systemDark] {
        const bool dark = theme.get() == Theme::Dark || (theme.get() == Theme::System && systemDark->get());
        QApplication::setPalette(dark ? darkPalette() : lightPalette());
    };
    QObject::connect(&theme, &SettingBase::changed, owner, applyPalette);
    QObject::connect(systemDark, &SettingBase::changed, &theme, applyPalette);
    applyPalette();
}

} // namespace lineup::app
