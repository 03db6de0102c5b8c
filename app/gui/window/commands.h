#pragma once

#include "gui/tools/collection/collection_panel.h"
#include "gui/window/page_stack.h"
#include "gui/window/top_bar.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace lineup::app {

/// The parts of the window that commands act on.
struct WindowParts {
    QMainWindow& window;
    Workspace& workspace;
    MessageArea& messages;
    Importer& importer;
    Exporter& exporter;
    PageStack& pages;
    CollectionPanel& collection;
    QUndoGroup& undoGroup;
};

/// The commands that have a button outside the menus.
struct SharedCommands {
    PageCommands page;
    CollectionCommands collection;
    TopBarCommands topBar;
};

/// Makes every command of the window, and fills the menu bar with them. The window owns the commands, so
/// their keys also work in full screen, where the menus are hidden.
SharedCommands addWindowCommands(const WindowParts& parts);

} // namespace lineup::app
