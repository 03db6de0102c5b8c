#include "gui/widgets/cell_view.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/painting.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/keys.h"
#include "gui/widgets/metrics.h"

#include <limits>

namespace lineup::app {

CellView::CellView() {
    installCellAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

std::optional<int> CellView::cellAt(QPointF point) const {
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (cellShape(cell).containsPoint(point, Qt::OddEvenFill))
            return cell;
    }
    return std::nullopt;
}

void CellView::setCursorCell(int cell) {
    if (m_cursor == cell)
        return;
    m_cursor = cell;
    update();
    emit cursorMoved(cell);
    reportCellFocused(*this);
}

void CellView::activate(int cell) {
    setCursorCell(cell);
    emit activated(cell);
}

void CellView::paintCursor(QPainter& painter) const {
    if (!hasFocus() || !m_cursorShown)
        return;
    // Two colours, so that it shows on anything.
    const PainterScope scope(painter);
    const qreal width = em(this) / 7.0;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(fixedColour::white, 2 * width, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    painter.drawPolygon(cellShape(m_cursor));
    painter.setPen(QPen(fixedColour::black, width, Qt::DashLine));
    painter.drawPolygon(cellShape(m_cursor));
}

void CellView::moveCursorByKey(int cell) {
    m_cursorShown = true;
    setCursorCell(cell);
    setHovered(cell);
    update();
}

void CellView::moveCursorByMouse(int cell) {
    m_cursorShown = false;
    setCursorCell(cell);
    update();
}

void CellView::cellsChanged() {
    update();
    reportCellsChanged(*this);
}

void CellView::mousePressEvent(QMouseEvent* event) {
    const auto cell = cellAt(event->position());
    if (event->button() != Qt::LeftButton || !cell) {
        event->ignore();
        return;
    }
    moveCursorByMouse(*cell);
    activate(*cell);
}

void CellView::mouseMoveEvent(QMouseEvent* event) {
    setHovered(cellAt(event->position()));
}

void CellView::leaveEvent(QEvent*) {
    setHovered(std::nullopt);
}

void CellView::keyPressEvent(QKeyEvent* event) {
    switch (isPlainKey(*event) ? event->key() : 0) {
    case Qt::Key_Left: moveCursorByKey(neighbour({-1, 0})); break;
    case Qt::Key_Right: moveCursorByKey(neighbour({1, 0})); break;
    case Qt::Key_Up: moveCursorByKey(neighbour({0, -1})); break;
    case Qt::Key_Down: moveCursorByKey(neighbour({0, 1})); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        moveCursorByKey(m_cursor);
        activate(m_cursor);
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void CellView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        moveCursorByKey(m_cursor);
    update();
    // After Qt's own report, which names only the widget.
    QMetaObject::invokeMethod(this, [this] { reportCellFocused(*this); }, Qt::QueuedConnection);
}

void CellView::focusOutEvent(QFocusEvent*) {
    setHovered(std::nullopt);
    update();
}

int CellView::neighbour(QPointF direction) const {
    const auto centre = [this](int cell) { return cellShape(cell).boundingRect().center(); };
    int best = m_cursor;
    qreal bestCost = std::numeric_limits<qreal>::max();
    for (int cell = 0; cell < cellCount(); ++cell) {
        const QPointF offset = centre(cell) - centre(m_cursor);
        const qreal ahead = QPointF::dotProduct(offset, direction);
        // Up and Down prefer the next row. Left and Right prefer the same row.
        const qreal cost =
            direction.y() == 0 ? ahead + (100 * std::abs(offset.y())) : (100 * ahead) + std::abs(offset.x());
        if (ahead > 1 && cost < bestCost) {
            bestCost = cost;
            best = cell;
        }
    }
    return best;
}

void CellView::setHovered(std::optional<int> cell) {
    if (m_hovered == cell)
        return;
    m_hovered = cell;
    emit hoveredCellChanged();
}

} // namespace lineup::app
