#pragma once

#include "gui/window/menus/menu_builder.h"

namespace lineup::app {

/// Adds Undo and Redo, which work on the puzzle and the collection that are on show, whatever has the focus.
void addUndoCommands(const MenuBuilder& menu, PageCommands& commands);

} // namespace lineup::app
