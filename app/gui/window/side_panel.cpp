#include "gui/window/side_panel.h"

#include "gui/widgets/parts.h"

namespace lineup::app {

SidePanel::SidePanel(Workspace& workspace, const Actions& actions, Exporter& exporter)
    : m_workspace(workspace), m_actions(actions), m_exporter(exporter) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&workspace, &Workspace::preferencesChanged, this, &SidePanel::refresh);

    hide();
}

CollectionPanel& SidePanel::showCollection() {
    m_workspace.set(&Preferences::collectionShown, true);
    m_collection->takeFocus();
    return *m_collection;
}

void SidePanel::setSuspended(bool suspended) {
    m_suspended = suspended;
    refresh();
}

QSize SidePanel::sizeHint() const {
    return QSize(18, 18) * em(this);
}

void SidePanel::refresh() {
    const bool collectionShown = m_workspace.preferences().collectionShown;
    if (collectionShown && !m_collection)
        addWidget(m_collection = new CollectionPanel(
                      m_workspace, m_exporter, m_actions.addToCollection, m_actions.newSet,
                      {m_actions.exportCollection, m_actions.practiseCollection, m_actions.print}));
    setVisible(!m_suspended && collectionShown);
}

} // namespace lineup::app
