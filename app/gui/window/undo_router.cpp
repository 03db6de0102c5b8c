#include "gui/window/undo_router.h"

#include <QApplication>
#include <QMenuBar>

namespace lineup::app {

void routeUndo(QUndoGroup& group, Workspace& workspace, const QWidget& sidePanel) {
    QUndoStack* collection = workspace.collection().history();
    Document* document = workspace.showsPuzzle() ? workspace.editedDocument() : nullptr;
    QUndoStack* puzzle = document ? document->history() : nullptr;

    // Opening a menu or a dialog changes nothing.
    const QWidget* focus = QApplication::focusWidget();
    const bool focusCounts =
        focus && focus->window() == sidePanel.window() && !qobject_cast<const QMenuBar*>(focus);
    const bool inCollection = focusCounts ? sidePanel.isAncestorOf(focus) : group.activeStack() == collection;

    QUndoStack* history = inCollection ? collection : puzzle;
    if (history)
        group.addStack(history);
    group.setActiveStack(history);
}

} // namespace lineup::app
