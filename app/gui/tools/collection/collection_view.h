#pragma once

#include "gui/model/collection.h"

#include <QListView>

namespace lineup::app {

/// The collection as a list of thumbnails. Rows can be dragged, and stay selected when they move.
class CollectionView : public QListView {
    Q_OBJECT

public:
    explicit CollectionView(Collection& collection);

    /// In the collection's order.
    QList<int> selectedRows() const;
    Entries selectedEntries() const;
    void renameCurrent();

signals:
    void opened(int row);

protected:
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reselect();

    Collection& m_collection;
    QSet<qint64> m_selectedIds;
    int m_currentRow = 0;
};

} // namespace lineup::app
