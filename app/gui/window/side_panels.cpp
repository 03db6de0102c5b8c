#include "gui/window/side_panels.h"

#include "gui/widgets/parts.h"

namespace lineup::app {

SidePanels::SidePanels(Workspace& workspace, const Actions& actions, Exporter& exporter)
    : m_workspace(workspace), m_actions(actions), m_exporter(exporter) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&workspace, &Workspace::preferencesChanged, this, &SidePanels::refresh);
    connect(&workspace, &Workspace::placeChanged, this, &SidePanels::refresh);
    hide();
}

CollectionPanel& SidePanels::showCollection() {
    m_workspace.set(&Preferences::collectionShown, true);
    m_collection->takeFocus();
    return *m_collection;
}

void SidePanels::setSuspended(bool suspended) {
    m_suspended = suspended;
    refresh();
}

QSize SidePanels::sizeHint() const {
    return QSize(16, 16) * em(this);
}

void SidePanels::refresh() {
    const bool collectionShown = m_workspace.preferences().collectionShown;
    if (collectionShown && !m_collection)
        addWidget(m_collection = new CollectionPanel(
                      m_workspace, m_exporter, m_actions.addToCollection,
                      {m_actions.exportCollection, m_actions.practiseCollection, m_actions.print}));
    const bool huntShown = m_workspace.mode() == Mode::Test;
    if (huntShown && !m_hunt)
        addWidget(m_hunt = new HuntPanel(m_workspace));
    if (collectionShown && !huntShown)
        setCurrentWidget(m_collection);
    else if (huntShown)
        setCurrentWidget(m_hunt);
    setVisible(!m_suspended && (collectionShown || huntShown));
}

} // namespace lineup::app
