#pragma once

#include "gui/tools/collection/collection_panel.h"
#include "gui/window/page_stack.h"

namespace lineup::app {

/// The collection beside the page or, where the page has no room beside it, in the page's place.
/// The row also keeps the window's notices in a column that is on show, and that is not the picture's.
class PaneRow : public QWidget {
    Q_OBJECT

public:
    PaneRow(Workspace& workspace, CollectionPanel* collection, PageStack* pages, QWidget* notices);

    /// To be called after the pages and the collection have been refreshed.
    void refresh();

    /// The collection adds nothing to this, so opening it never makes the window larger.
    QSize minimumSizeHint() const override;

signals:
    /// The page or the collection has been shown or hidden.
    void panesChanged();

protected:
    bool event(QEvent* event) override;

private:
    bool hasRoomForBoth() const;
    void arrange();
    void placeNotices();

    Workspace& m_workspace;
    CollectionPanel* m_collection;
    PageStack* m_pages;
    QWidget* m_notices;
    Screen m_lastScreen;
};

} // namespace lineup::app
