#pragma once

#include "gui/tools/collection/collection_view.h"
#include "gui/tools/collection/new_set_dialog.h"
#include "gui/tools/import_export/exporter.h"

#include <QLabel>

namespace lineup::app {

/// The window's commands that the panel offers too.
struct CollectionCommands {
    QAction* add = nullptr;
    QAction* newSet = nullptr;
    QList<QAction*> forWholeCollection;
};

/// The collection's list, and the commands for its selection.
class CollectionPanel : public QWidget {
public:
    CollectionPanel(Workspace& workspace, Exporter& exporter, const CollectionCommands& commands);

    Entries selection() const { return m_view->selectedEntries(); }
    void takeFocus() { m_view->setFocus(); }
    void askForNewSet() { openNewSetDialog(m_workspace, window()); }
    void refresh();

private:
    void addSelectionCommands(Exporter& exporter);
    void moveSelection(int by);
    bool hasEditedCopy() const;

    Workspace& m_workspace;
    Collection& m_collection;
    CollectionView* m_view;
    QLabel* m_advice;
};

} // namespace lineup::app
