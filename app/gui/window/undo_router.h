#pragma once

#include "gui/model/workspace.h"

#include <QUndoGroup>
#include <QWidget>

namespace lineup::app {

/// Points Undo and Redo at the collection's history while the side panel has the focus, and otherwise at the
/// history of the puzzle on show.
class UndoRouter : public QUndoGroup {
public:
    UndoRouter(Workspace& workspace, const QWidget* sidePanel);

    void refresh();

private:
    Workspace& m_workspace;
    bool m_focusInCollection = false;
};

} // namespace lineup::app
