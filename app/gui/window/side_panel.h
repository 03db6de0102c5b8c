#pragma once

#include "gui/tools/collection/collection_panel.h"
#include "gui/widgets/metrics.h"

#include <QStackedWidget>

namespace lineup::app {

/// The place beside the page where the collection is shown. The collection's panel is made on first use.
class SidePanel : public QStackedWidget {
public:
    SidePanel(Workspace& workspace, const CollectionCommands& commands, Exporter& exporter);

    /// It is hidden in full screen, whatever the setting says.
    void refresh();
    /// Switches the setting on, and gives the list the focus.
    CollectionPanel& showCollection();

    Entries selection() const { return m_collection ? m_collection->selection() : Entries(); }

    QSize sizeHint() const override { return QSize(18, 18) * em(this); }

private:
    Workspace& m_workspace;
    const CollectionCommands& m_commands;
    Exporter& m_exporter;
    CollectionPanel* m_collection = nullptr;
};

} // namespace lineup::app
