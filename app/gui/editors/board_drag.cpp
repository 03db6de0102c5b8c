#include "gui/editors/board_drag.h"

#include <QApplication>

namespace lineup::app {

std::optional<Square> BoardDrag::clickedSquare() const {
    const bool isClick = usesMouse() && !m_state->hasLeftSquare && (!isActive() || holdsPiece());
    return isClick ? std::optional(m_state->from) : std::nullopt;
}

void BoardDrag::press(DragHandle handle, Square square, QPointF point) {
    m_state = {.handle = handle, .from = square, .mouse = QLineF(point, point)};
}

void BoardDrag::moveMouse(QPointF point, std::optional<Square> square) {
    if (!usesMouse())
        return;
    m_state->mouse->setP2(point);
    m_state->hasLeftSquare = m_state->hasLeftSquare || square != m_state->from;
    // A piece and an arrow follow the mouse at once. Anything else waits until it leaves its square.
    const DragHandle::Type type = m_state->handle.type;
    const bool hasMovedAway = type == DragHandle::Type::Piece || type == DragHandle::Type::Arrow
                                  ? m_state->mouse->length() >= QApplication::startDragDistance()
                                  : m_state->hasLeftSquare;
    if (!isActive() && hasMovedAway)
        activate();
}

void BoardDrag::pickUp(DragHandle handle, Square square) {
    m_state = {.handle = handle, .from = square};
    activate();
}

void BoardDrag::end(bool dropped) {
    const bool wasActive = isActive();
    m_state.reset();
    if (wasActive)
        emit ended(dropped);
}

void BoardDrag::applyTo(BoardScene& scene, const BoardGeometry& geometry, Square cursor) const {
    if (!isActive())
        return;
    if (m_state->handle.type != DragHandle::Type::Arrow)
        scene.vacated = {m_state->from};
    for (auto& waypoint : scene.waypoints)
        waypoint.current = waypoint.square == cursor;
    if (BoardScene::PieceMark* piece = scene.mainPiece(); piece && holdsPiece()) {
        const QPointF point = m_state->mouse ? m_state->mouse->p2() : geometry.rect(cursor).center();
        piece->shift = (point - geometry.rect(piece->square).center()) / geometry.cell();
    }
}

void BoardDrag::activate() {
    m_state->active = true;
    emit started(m_state->handle);
}

} // namespace lineup::app
