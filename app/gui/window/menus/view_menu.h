#pragma once

#include "gui/window/menus/menu_builder.h"

namespace lineup::app {

void fillViewMenu(const MenuBuilder& menu, SharedCommands& shared);

} // namespace lineup::app
