#include "gui/modes/practice/gallery.h"

#include "gui/widgets/metrics.h"

namespace lineup::app {

Gallery::Gallery(const char* name, const QString& accessibleName, const std::function<void(int)>& onChosen) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setWordWrap(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    // Some desktops send both signals for one click. Choosing hides the gallery, so only the first counts.
    const auto choose = [this, onChosen](const QModelIndex& tile) {
        if (isVisible())
            onChosen(tile.row());
    };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
}

void Gallery::resizeEvent(QResizeEvent* event) {
    sizeTiles();
    QListWidget::resizeEvent(event);
}

void Gallery::showEvent(QShowEvent* event) {
    sizeTiles();
    QListWidget::showEvent(event);
}

int Gallery::textHeightFor(int width) const {
    int height = 0;
    for (int index = 0; index < count(); ++index) {
        const QRect text =
            fontMetrics().boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, item(index)->text());
        height = std::max(height, text.height());
    }
    return height;
}

void Gallery::sizeTiles() {
    constexpr int tilesInRow = 5;
    constexpr int rowsInView = 2;
    const int margin = em(this);
    const int usualTextHeight = 4 * em(this);
    const QSize smallestReadable = QSize(9, 10) * em(this);

    const QSize fitting((width() / tilesInRow) - margin, (height() / rowsInView) - margin);
    const QSize tile = fitting.expandedTo(smallestReadable);
    const int pictureSide = std::min(tile.width() - margin, tile.height() - usualTextHeight);
    const int neededHeight = pictureSide + textHeightFor(tile.width() - margin) + margin;
    setGridSize(tile.expandedTo({0, neededHeight}));
    setIconSize({pictureSide, pictureSide});
}

} // namespace lineup::app
