#include "gui/window/side_panel.h"

namespace lineup::app {

SidePanel::SidePanel(Workspace& workspace, const CollectionCommands& commands, Exporter& exporter)
    : m_workspace(workspace), m_commands(commands), m_exporter(exporter) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    hide();
    connect(&workspace.settings().collectionShown, &SettingBase::changed, this, &SidePanel::refresh);
}

void SidePanel::refresh() {
    const bool shown = m_workspace.settings().collectionShown.get();
    if (shown && !m_collection) {
        m_collection = new CollectionPanel(m_workspace, m_exporter, m_commands);
        addWidget(m_collection);
    }
    if (shown)
        m_collection->refresh();
    setVisible(shown && !window()->isFullScreen());
}

CollectionPanel& SidePanel::showCollection() {
    m_workspace.settings().collectionShown.set(true);
    m_collection->takeFocus();
    return *m_collection;
}

} // namespace lineup::app
