#pragma once

#include "gui/modes/test/hunt_panel.h"
#include "gui/tools/collection/collection_panel.h"
#include "gui/window/actions.h"

#include <QStackedWidget>

namespace lineup::app {

/// The place beside the tabs where the collection or the hunt is shown. Each is made on first use.
class SidePanels : public QStackedWidget {
public:
    SidePanels(Workspace& workspace, const Actions& actions, Exporter& exporter);

    /// Brings it forward and gives it the focus.
    CollectionPanel& showCollection();

    /// Keeps the panels out of sight, as on a projector.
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
    HuntPanel* m_hunt = nullptr;
    bool m_suspended = false;
};

} // namespace lineup::app
