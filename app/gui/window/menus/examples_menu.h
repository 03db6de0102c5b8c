#pragma once

#include "gui/window/menus/menu_builder.h"

namespace lineup::app {

void fillExamplesMenu(const MenuBuilder& menu);

} // namespace lineup::app
