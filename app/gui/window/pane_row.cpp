#include "gui/window/pane_row.h"

#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"

#include <QEvent>

namespace lineup::app {

PaneRow::PaneRow(Workspace& workspace, CollectionPanel* collection, PageStack* pages, QWidget* notices)
    : m_workspace(workspace), m_collection(collection), m_pages(pages), m_notices(notices),
      m_lastScreen(workspace.screen()) {
    setLayout(row({collection, {pages, 1}}));
    layout()->setSpacing(em(this));
    connect(&workspace.settings().collectionShown, &SettingBase::changed, this, [this] {
        arrange();
        emit panesChanged();
    });
}

void PaneRow::refresh() {
    const bool isNewScreen = m_workspace.screen() != m_lastScreen;
    m_lastScreen = m_workspace.screen();
    connect(&m_pages->page(), &Page::rearranged, this, &PaneRow::placeNotices, Qt::UniqueConnection);
    // The screen was asked for after the collection, so it is the collection that makes way.
    if (isNewScreen && !m_collection->isHidden() && !hasRoomForBoth())
        m_workspace.settings().collectionShown.set(false);
    arrange();
}

QSize PaneRow::minimumSizeHint() const {
    return {m_pages->widthOfTwoColumns(), m_pages->minimumSizeHint().height()};
}

bool PaneRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

bool PaneRow::hasRoomForBoth() const {
    return width() >=
           m_collection->sizeHint().width() + layout()->spacing() + m_pages->minimumSizeHint().width();
}

void PaneRow::arrange() {
    const bool showsCollection = !m_collection->isHidden();
    m_pages->page().setBesideCollection(showsCollection);
    // The row has no real width until it is shown.
    const bool hasWidth = testAttribute(Qt::WA_Resized) || isVisible();
    const bool hidesPage = showsCollection && hasWidth && !hasRoomForBoth();
    if (hidesPage != m_pages->isHidden()) {
        m_pages->setHidden(hidesPage);
        emit panesChanged();
    }
    placeNotices();
}

void PaneRow::placeNotices() {
    QBoxLayout* place = m_pages->isHidden() ? nullptr : m_pages->page().noticeLayout();
    if (!place)
        place = m_collection->noticeLayout();
    if (place && place->indexOf(m_notices) < 0)
        place->insertWidget(0, m_notices);
}

} // namespace lineup::app
