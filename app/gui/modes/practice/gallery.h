#pragma once

#include "gui/widgets/metrics.h"

#include <QListWidget>

namespace lineup::app {

/// Thumbnails in rows, each with a few words under it.
class Gallery : public QListWidget {
public:
    Gallery(const char* name, const QString& accessibleName, const std::function<void(int)>& onChosen) {
        setObjectName(name);
        setAccessibleName(accessibleName);
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setSelectionMode(NoSelection);
        setWordWrap(true);
        viewport()->setCursor(Qt::PointingHandCursor);
        const auto choose = [=, this](const QModelIndex& tile) {
            isVisible() ? onChosen(tile.row()) : void();
        };
        connect(this, &QListView::clicked, this, choose);
        connect(this, &QListView::activated, this, choose);
    }

protected:
    /// Five to a row, and two rows in view, as long as that leaves them readable.
    void resizeEvent(QResizeEvent* event) override {
        const QSize tile =
            QSize((width() / 5) - em(this), (height() / 2) - em(this)).expandedTo(QSize(9, 10) * em(this));
        setGridSize(tile);
        setIconSize(QSize(1, 1) * std::min(tile.width() - em(this), tile.height() - (4 * em(this))));
        QListWidget::resizeEvent(event);
    }
};

} // namespace lineup::app
