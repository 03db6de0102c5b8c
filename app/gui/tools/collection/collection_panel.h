#pragma once

#include "gui/tools/import_export/exporter.h"

namespace lineup::app {

class CollectionView;

/// The window's commands that the panel offers too.
struct CollectionCommands {
    QAction* add = nullptr;
    QAction* newSet = nullptr;
    QList<QAction*> forLesson; ///< They stand under the list.
    QList<QAction*> inMenu;
};

/// The collection's list, and the commands for it. Its widgets are made when it is first shown.
class CollectionPanel : public QWidget {
public:
    CollectionPanel(Workspace& workspace, Exporter& exporter, const CollectionCommands& commands);

    /// What a lesson is made of: the selection, if that is several puzzles, or else the whole collection.
    Entries lessonEntries() const;
    /// Switches the setting on, and gives the list the focus.
    void reveal();
    /// It is hidden in full screen, whatever the setting says.
    void refresh();

private:
    void makeWidgets();
    void addSelectionCommands();
    bool hasEditedCopy() const;

    Workspace& m_workspace;
    Exporter& m_exporter;
    const CollectionCommands& m_commands;
    Collection& m_collection;
    CollectionView* m_view = nullptr;
    QLabel* m_advice = nullptr;
};

} // namespace lineup::app
