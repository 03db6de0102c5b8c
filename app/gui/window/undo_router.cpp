#include "gui/window/undo_router.h"

#include <QApplication>
#include <QMenuBar>

namespace lineup::app {

UndoRouter::UndoRouter(Workspace& workspace, const QWidget* sidePanel) : m_workspace(workspace) {
    addStack(workspace.collection().history());
    for (const Kind kind : allKinds) {
        addStack(workspace.document(kind).history());
        addStack(workspace.testSession(kind).document().history());
        addStack(workspace.trainer().attempt(kind).history());
    }
    connect(qApp, &QApplication::focusChanged, this, [this, sidePanel](QWidget*, QWidget* focus) {
        // Opening a menu or a dialog changes nothing.
        if (focus && focus->window() == sidePanel->window() && !qobject_cast<QMenuBar*>(focus))
            m_focusInCollection = sidePanel->isAncestorOf(focus);
        refresh();
    });
}

void UndoRouter::refresh() {
    if (m_focusInCollection)
        setActiveStack(m_workspace.collection().history());
    else if (Document* document = m_workspace.editedDocument(); document && m_workspace.showsPuzzle())
        setActiveStack(document->history());
    else
        setActiveStack(nullptr);
}

} // namespace lineup::app
