#pragma once

#include "gui/model/settings.h"

#include <QPalette>

namespace lineup::app {

QPalette lightPalette();
QPalette darkPalette();

/// Keeps the application's palette in step with the theme setting, and with the system's if that is chosen.
class ThemeManager : public QObject {
public:
    explicit ThemeManager(const Setting<Theme>& theme);

private:
    void setSystemDark(bool dark);
    void applyPalette();

    const Setting<Theme>& m_theme;
    bool m_systemDark;
};

} // namespace lineup::app
