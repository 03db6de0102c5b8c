#pragma once

#include "gui/tools/collection/collection_view.h"
#include "gui/tools/import_export/exporter.h"
#include "gui/workspace/workspace.h"

#include <QLabel>

namespace lineup::app {

/// The collection's list and the commands that work on its selection. A row selected alone is the puzzle on
/// the board.
class CollectionPanel : public QWidget {
public:
    /// `add`, `newSet` and the `wholeCollection` commands belong to the window, and get a place here too.
    CollectionPanel(Workspace& workspace, Exporter& exporter, QAction* add, QAction* newSet,
                    const QList<QAction*>& wholeCollection);

    Entries selection() const { return m_view->selectedEntries(); }
    void takeFocus() { m_view->setFocus(); }
    /// Adds the current tab's puzzle, and links the tab to the new entry.
    void addCurrent();
    void askForNewSet();

private:
    template <typename Slot>
    QAction* command(const char* name, const QString& text, const QKeySequence& key, Slot slot);
    void shift(int places);
    void refresh(std::optional<int> shown);
    void followSelection();
    void followBoard();

    Workspace& m_workspace;
    Collection& m_collection;
    CollectionView* m_view;
    QLabel* m_advice;
    QAction* m_update;
    QList<QAction*> m_selectionCommands;
    bool m_following = false; ///< The selection is being brought into step with the board.
};

} // namespace lineup::app
