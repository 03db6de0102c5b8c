#pragma once

#include "gui/model/workspace.h"

#include <QUndoGroup>
#include <QWidget>

namespace lineup::app {

/// Points Undo and Redo at the collection's history while the side panel has the focus, and otherwise at the
/// history of the puzzle on show.
void routeUndo(QUndoGroup& group, Workspace& workspace, const QWidget& sidePanel);

} // namespace lineup::app
