#include "gui/editors/board_drag.h"

#include <QApplication>
#include <QPainterPath>

namespace lineup::app {
namespace {

using Type = DragHandle::Type;

// In squares. A waypoint can be picked up anywhere on its square, but outside this radius an arrow comes
// first.
constexpr qreal waypointRadius = 0.3;
constexpr qreal arrowWidth = 0.32;

bool isOnArrow(const BoardScene::Arrow& arrow, QPointF place, const BoardGeometry& geometry) {
    if (arrow.from == arrow.to)
        return false;
    QPainterPath shaft(geometry.rect(arrow.from).center());
    shaft.quadTo(geometry.bend(arrow.from, arrow.to, arrow.bent), geometry.rect(arrow.to).center());
    return QPainterPathStroker(QPen(Qt::black, arrowWidth * geometry.cell()))
        .createStroke(shaft)
        .contains(place);
}

} // namespace

std::optional<DragHandle> handleAt(const QList<Type>& types, QPointF place, const BoardScene& scene,
                                   const BoardGeometry& geometry) {
    for (const auto& mark : scene.pieces) {
        if (types.contains(Type::Piece) && mark.role == BoardScene::PieceRole::Main &&
            geometry.rect(mark.square).contains(place))
            return DragHandle{Type::Piece};
    }
    std::optional<DragHandle> handle;
    for (const auto& waypoint : scene.waypoints) {
        const QRectF square = geometry.rect(waypoint.square);
        if (!types.contains(Type::Waypoint) || !square.contains(place))
            continue;
        handle = {Type::Waypoint, waypoint.number};
        if (QLineF(square.center(), place).length() < waypointRadius * geometry.cell())
            return handle;
    }
    const auto distance = [&](int number) { return std::abs(number - scene.inView); };
    for (const auto& arrow : scene.arrows) {
        const bool better =
            !handle || handle->type != Type::Arrow || distance(arrow.number) < distance(handle->number);
        if (types.contains(Type::Arrow) && better && isOnArrow(arrow, place, geometry))
            handle = {Type::Arrow, arrow.number};
    }
    const bool isFree = !handle && types.contains(Type::FreeSquare) && geometry.board().contains(place);
    return isFree ? DragHandle{Type::FreeSquare} : handle;
}

bool BoardDrag::hasMovedAway() const {
    // A piece and an arrow follow the mouse at once. Anything else waits until it leaves its square.
    const bool followsAtOnce =
        handle.type == DragHandle::Type::Piece || handle.type == DragHandle::Type::Arrow;
    return followsAtOnce ? mouse->length() >= QApplication::startDragDistance() : hasLeftSquare;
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
