#include "gui/window/history.h"

#include "presentation/text.h"

#include <QApplication>
#include <QMenuBar>

namespace lineup::app {

History::History(Workspace& workspace, const Actions& actions, const Stage& stage, const SidePanel& side)
    : m_workspace(workspace), m_stage(stage), m_side(side) {
    addStack(workspace.collection().history());
    for (const Kind kind : allKinds) {
        addStack(workspace.document(kind).history());
        addStack(workspace.trainer().sketch(kind).history());
    }

    const auto describe = [this, &actions] {
        actions.undo->setEnabled(canUndo());
        actions.redo->setEnabled(canRedo());
        actions.undo->setText(canUndo() ? Text::tr("&Undo: %1").arg(undoText()) : Text::tr("&Undo"));
        actions.redo->setText(canRedo() ? Text::tr("&Redo: %1").arg(redoText()) : Text::tr("&Redo"));
    };
    connect(this, &QUndoGroup::indexChanged, this, describe);
    connect(actions.undo, &QAction::triggered, this, &QUndoGroup::undo);
    connect(actions.redo, &QAction::triggered, this, &QUndoGroup::redo);
    connect(&stage, &Stage::stateChanged, this, &History::follow);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        // A visit to a menu or a dialog does not count as leaving.
        if (now && now->window() == m_stage.window() && !qobject_cast<QMenuBar*>(now))
            m_inCollection = m_side.collectionHolds(now);
        follow();
    });
    follow();
    describe();
}

void History::follow() {
    if (m_inCollection)
        setActiveStack(m_workspace.collection().history());
    else if (Document* document = m_stage.page().document())
        setActiveStack(document->history());
    else
        setActiveStack(nullptr);
}

} // namespace lineup::app
