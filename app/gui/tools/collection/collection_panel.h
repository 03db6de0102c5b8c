#pragma once

#include "gui/tools/collection/collection_view.h"
#include "gui/tools/import_export/exporter.h"
#include "gui/workspace/workspace.h"

#include <QLabel>

namespace lineup::app {

/// The collection's list and the commands that work on its selection.
class CollectionPanel : public QWidget {
public:
    /// `add` and the `wholeCollection` commands belong to the window, and get a place here too.
    CollectionPanel(Workspace& workspace, Exporter& exporter, QAction* add,
                    const QList<QAction*>& wholeCollection);

    Entries selection() const { return m_view->selectedEntries(); }
    void takeFocus() { m_view->setFocus(); }
    /// Adds the current tab's puzzle, and links the tab to the new entry.
    void addCurrent();

private:
    template <typename Slot>
    QAction* command(const char* name, const QString& text, const QKeySequence& key, Slot slot);
    void shift(int places);
    void refresh();
    void offerUpdate();

    Workspace& m_workspace;
    Collection& m_collection;
    CollectionView* m_view;
    QLabel* m_advice;
    QAction* m_update;
    QList<QAction*> m_selectionCommands;
};

} // namespace lineup::app
