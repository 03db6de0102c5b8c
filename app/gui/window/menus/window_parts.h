#pragma once

#include "gui/tools/collection/collection_panel.h"
#include "gui/window/page_stack.h"
#include "gui/window/top_bar.h"

#include <QMainWindow>

namespace lineup::app {

/// The parts of the window that commands act on. A command keeps a copy of these references.
struct WindowParts {
    QMainWindow& window;
    Workspace& workspace;
    MessageArea& messages;
    Importer& importer;
    Exporter& exporter;
    PageStack& pages;
    CollectionPanel& collection;
};

/// The commands that have a button outside the menus.
struct SharedCommands {
    PageCommands page;
    CollectionCommands collection;
    TopBarCommands topBar;
};

// The conditions that commands of several menus share.

inline bool hasShownPuzzle(const WindowParts& parts) {
    return parts.workspace.puzzle().has_value();
}

inline bool hasCollectedPuzzles(const WindowParts& parts) {
    return !parts.workspace.collection().entries().isEmpty();
}

} // namespace lineup::app
