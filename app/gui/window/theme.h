#pragma once

#include "gui/workspace/workspace.h"

#include <QPalette>

namespace lineup::app {

QPalette lightPalette();
QPalette darkPalette();

/// Gives the application the chosen palette, and follows the system's choice while there is none.
class ThemeKeeper : public QObject {
public:
    ThemeKeeper();

    void use(Theme theme);

private:
    void setSystemDark(bool dark);

    Theme m_theme = Theme::System;
    bool m_systemDark;
};

} // namespace lineup::app
