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
    // These three need a selection.
    void moveSelectionUp();
    void moveSelectionDown();
    void removeSelection();

    /// Scrolls to the row that differs from these entries, and selects it unless rows were removed. No puzzle
    /// is opened.
    void showChangeFrom(const Entries& before);
    /// Selects the row of the puzzle on the board.
    void refresh();

protected:
    void dropEvent(QDropEvent* event) override;

private:
    void onClicked(const QModelIndex& index);
    void onSelectionChanged();
    void selectOnly(std::optional<int> row);
    /// The row before which a drop at this place goes.
    int rowForDrop(QPoint place) const;

    // The model is reset when rows are added, moved or removed, and Qt then forgets the selection.
    void rememberSelection();
    void restoreSelection();

    Workspace& m_workspace;
    Collection& m_collection;
    QSet<qint64> m_rememberedIds;
    int m_rememberedRow = 0;
    std::optional<qint64> m_lastShownId; ///< The entry that was on the board at the last refresh.
    bool m_ignoreSelection = false;      ///< Set while a change of the selection is not the user's doing.
};

} // namespace lineup::app
