#include "gui/widgets/drag_source_view.h"

#include "gui/widgets/keys.h"
#include "gui/widgets/metrics.h"

#include <QMouseEvent>

namespace lineup::app {

bool DragSourceView::event(QEvent* event) {
    if (!m_press || !m_press->isDrag || !isEscape(*event))
        return CellView::event(event);
    if (event->type() == QEvent::KeyPress) {
        m_press.reset();
        emit dragCancelled();
    }
    event->accept();
    return true;
}

void DragSourceView::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> cell = cellAt(event->position());
    if (!m_isDraggable || event->button() != Qt::LeftButton || !cell) {
        CellView::mousePressEvent(event);
        return;
    }
    moveCursorByMouse(*cell);
    m_press = {.cell = *cell, .position = event->position()};
}

void DragSourceView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press || !event->buttons().testFlag(Qt::LeftButton)) {
        CellView::mouseMoveEvent(event);
        return;
    }
    const bool hasMovedAway = QLineF(m_press->position, event->position()).length() >= em(this);
    if (hasMovedAway && !m_press->isDrag) {
        m_press->isDrag = true;
        emit dragStarted(m_press->cell);
    }
    if (m_press->isDrag)
        emit dragMoved(event->globalPosition());
}

void DragSourceView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_press)
        return;
    const Press press = *m_press;
    m_press.reset();
    if (press.isDrag)
        emit dragEnded(event->globalPosition());
    const bool isClick = !press.isDrag || cellAt(event->position()) == press.cell;
    if (isClick && press.cell < cellCount())
        activate(press.cell);
}

} // namespace lineup::app
