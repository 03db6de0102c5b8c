#include "gui/editors/piece_tray.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/portraits.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

// In lines of text.
constexpr qreal trayCellSide = 2.1;
constexpr qreal gapBeforeBlocker = 0.5;

} // namespace

PieceTray::PieceTray() {
    setObjectName("tray");
    setAccessibleName(Text::tr("Pieces to put on the board"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::OpenHandCursor);
    setDraggable(true);
    connect(this, &CellView::hoveredCellChanged, this, qOverload<>(&QWidget::update));
}

void PieceTray::paintItem(QPainter& painter, const QRectF& rect, int cell) {
    // The blocker is smaller than the pieces, as it is on the board.
    if (cell == blockerCell)
        paintPortrait(painter, insetBy(rect, rect.width() * 0.16), Piece::BlackPawn);
    else
        paintPortrait(painter, rect, Highlights::candidates.at(cell));
}

void PieceTray::setHeld(std::optional<int> cell) {
    m_held = cell;
    cellsChanged();
}

QPolygonF PieceTray::cellShape(int cell) const {
    const qreal side = trayCellSide * em(this);
    const qreal gap = cell == blockerCell ? gapBeforeBlocker * em(this) : 0;
    return QRectF((cell * side) + gap, 0, side, side);
}

QString PieceTray::cellName(int cell) const {
    return cell == blockerCell ? Text::tr("Blocker") : nameOf(Highlights::candidates.at(cell));
}

QSize PieceTray::sizeHint() const {
    const QRectF last = cellShape(blockerCell).boundingRect();
    return {qCeil(last.right()), qCeil(last.bottom())};
}

void PieceTray::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (int cell = 0; cell < cellCount(); ++cell) {
        const QRectF tile = insetBy(cellShape(cell).boundingRect(), 1.5);
        // Black pieces need a light background in either theme.
        const QColor fill = cell == hoveredCell() ? fixedColour::white : fixedColour::lightSquare;
        const QPen edge = cell == m_held ? QPen(palette().highlight(), 3) : QPen(fixedColour::darkSquare, 1);
        paintRoundedPanel(painter, tile, fill, edge);
        paintItem(painter, insetBy(tile, 1), cell);
    }
    paintCursor(painter);
}

} // namespace lineup::app
