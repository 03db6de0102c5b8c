#pragma once

#include "gui/window/side_panel.h"
#include "gui/window/stage.h"

#include <QUndoGroup>

namespace lineup::app {

/// Points Undo and Redo at the history that has the focus: the collection's, or the current tab's.
class History : public QUndoGroup {
public:
    History(Workspace& workspace, const Actions& actions, const Stage& stage, const SidePanel& side);

private:
    void follow();

    Workspace& m_workspace;
    const Stage& m_stage;
    const SidePanel& m_side;
    bool m_inCollection = false;
};

} // namespace lineup::app
