#pragma once

#include "gui/model/workspace.h"
#include "gui/tools/collection/collection_view.h"
#include "gui/tools/import_export/exporter.h"

#include <QLabel>

namespace lineup::app {

/// The window's commands that the panel offers too.
struct CollectionCommands {
    QAction* add = nullptr;
    QAction* newSet = nullptr;
    QList<QAction*> forWholeCollection;
};

/// The collection's list, and the commands for its selection. Selecting a single row opens its puzzle.
class CollectionPanel : public QWidget {
public:
    CollectionPanel(Workspace& workspace, Exporter& exporter, const CollectionCommands& commands);

    Entries selection() const { return m_view->selectedEntries(); }
    void takeFocus() { m_view->setFocus(); }
    void askForNewSet();
    void refresh();

private:
    void addSelectionCommands(Exporter& exporter);
    void moveSelection(int by);
    bool hasEditedCopy() const;
    void onSelectionChanged();

    Workspace& m_workspace;
    Collection& m_collection;
    CollectionView* m_view;
    QLabel* m_advice;
    qint64 m_lastShownId = 0; ///< The entry that was on the board at the last refresh.
    bool m_ignoreSelection = false;
};

} // namespace lineup::app
