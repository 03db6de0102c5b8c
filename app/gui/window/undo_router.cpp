#include "gui/window/undo_router.h"

#include <QApplication>
#include <QMenuBar>

namespace lineup::app {
namespace {

/// Null if nothing on show can be edited.
QUndoStack* historyOfShownPuzzle(Workspace& workspace) {
    Document* document = workspace.editedDocument();
    return document && workspace.showsPuzzle() ? document->history() : nullptr;
}

} // namespace

void routeUndo(QUndoGroup& group, Workspace& workspace, const QWidget& sidePanel) {
    QUndoStack* collectionHistory = workspace.collection().history();
    // While a menu or a dialog has the focus, Undo stays where it was.
    bool isInCollection = group.activeStack() == collectionHistory;
    const QWidget* focus = QApplication::focusWidget();
    const bool isFocusInWindow = focus && focus->window() == sidePanel.window();
    if (isFocusInWindow && !qobject_cast<const QMenuBar*>(focus))
        isInCollection = sidePanel.isAncestorOf(focus);

    QUndoStack* history = isInCollection ? collectionHistory : historyOfShownPuzzle(workspace);
    if (history)
        group.addStack(history);
    group.setActiveStack(history);
}

} // namespace lineup::app
