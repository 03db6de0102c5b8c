#pragma once

#include "gui/tools/collection/collection_panel.h"
#include "gui/window/actions.h"

#include <QStackedWidget>

namespace lineup::app {

/// The place beside the page where the collection is shown. That is made on first use.
class SidePanel : public QStackedWidget {
public:
    SidePanel(Workspace& workspace, const Actions& actions, Exporter& exporter);

    /// Brings it forward and gives it the focus.
    CollectionPanel& showCollection();

    /// Keeps it out of sight, as on a projector.
    void setSuspended(bool suspended);

    bool collectionHolds(const QWidget* widget) const {
        return m_collection && m_collection->isAncestorOf(widget);
    }
    Entries selection() const { return m_collection ? m_collection->selection() : Entries(); }

    QSize sizeHint() const override;

private:
    void refresh();

    Workspace& m_workspace;
    const Actions& m_actions;
    Exporter& m_exporter;
    CollectionPanel* m_collection = nullptr;

    bool m_suspended = false;
};

} // namespace lineup::app
