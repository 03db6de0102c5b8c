#include "gui/editors/board_drag.h"

#include <QApplication>

namespace lineup::app {

bool BoardDrag::hasMovedAway() const {
    // A piece and an arrow follow the mouse at once. Anything else waits until it leaves its square.
    const bool followsAtOnce =
        handle.type == DragHandle::Type::Piece || handle.type == DragHandle::Type::Arrow;
    return followsAtOnce ? mouse->length() >= QApplication::startDragDistance() : hasLeftSquare;
}

void BoardDrag::moveMouse(QPointF point, std::optional<int> cell) {
    mouse->setP2(point);
    hasLeftSquare = hasLeftSquare || cell != from.index();
}

void BoardDrag::applyTo(BoardScene& scene, const BoardGeometry& geometry, Square cursor) const {
    if (handle.type != DragHandle::Type::Arrow)
        scene.vacated = {from};
    for (auto& waypoint : scene.waypoints)
        waypoint.current = waypoint.square == cursor;
    if (BoardScene::PieceMark* piece = scene.mainPiece(); piece && holdsPiece()) {
        const QPointF point = mouse ? mouse->p2() : geometry.rect(cursor).center();
        piece->shift = (point - geometry.rect(piece->square).center()) / geometry.cell();
    }
}

} // namespace lineup::app
