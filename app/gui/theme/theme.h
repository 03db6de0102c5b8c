#pragma once

#include "gui/model/settings.h"
#include "gui/theme/palettes.h"

namespace lineup::app {

/// Sets the application's style. While `owner` lives, the palette follows the theme setting, or the system's
/// if that is chosen.
void followTheme(const Setting<Theme>& theme, QObject* owner);

} // namespace lineup::app
