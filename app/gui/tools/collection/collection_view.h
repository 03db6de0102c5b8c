#pragma once

#include "gui/model/workspace.h"

#include <QListView>

namespace lineup::app {

/// The collection as a list of thumbnails. Rows can be dragged, and stay selected when they move.
/// Selecting a single row opens its puzzle.
class CollectionView : public QListView {
public:
    explicit CollectionView(Workspace& workspace);

    /// In the collection's order.
    QList<int> selectedRows() const;
    Entries selectedEntries() const;
    void renameCurrent();
    /// Selects the row of the puzzle on the board.
    void refresh();

protected:
    void dropEvent(QDropEvent* event) override;

private:
    void reselect();

    Workspace& m_workspace;
    Collection& m_collection;
    QSet<qint64> m_selectedIds;
    int m_currentRow = 0;
    qint64 m_lastShownId = 0;       ///< The entry that was on the board at the last refresh.
    bool m_ignoreSelection = false; ///< Set while a change of the selection is not the user's doing.
};

} // namespace lineup::app
