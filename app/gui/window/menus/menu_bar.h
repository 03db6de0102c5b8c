#pragma once

#include "gui/window/menus/window_parts.h"

namespace lineup::app {

/// Makes every command of the window, and fills the menu bar with them.
SharedCommands fillMenuBar(const WindowParts& parts);

} // namespace lineup::app
