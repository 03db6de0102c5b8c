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

bool isOnPiece(QPointF place, const BoardScene& scene, const BoardGeometry& geometry) {
    return std::ranges::any_of(scene.pieces, [&](const BoardScene::PieceMark& mark) {
        return mark.role == BoardScene::PieceRole::Main && geometry.rect(mark.square).contains(place);
    });
}

const BoardScene::Waypoint* waypointAt(QPointF place, const BoardScene& scene,
                                       const BoardGeometry& geometry) {
    for (const auto& waypoint : scene.waypoints) {
        if (geometry.rect(waypoint.square).contains(place))
            return &waypoint;
    }
    return nullptr;
}

const BoardScene::Arrow* arrowAt(QPointF place, const BoardScene& scene, const BoardGeometry& geometry) {
    const auto distance = [&](const BoardScene::Arrow& arrow) {
        return std::abs(arrow.number - scene.inView);
    };
    const BoardScene::Arrow* nearest = nullptr;
    for (const auto& arrow : scene.arrows) {
        const bool isNearer = !nearest || distance(arrow) < distance(*nearest);
        if (isNearer && isOnArrow(arrow, place, geometry))
            nearest = &arrow;
    }
    return nearest;
}

} // namespace

std::optional<DragHandle> handleAt(const QList<Type>& types, QPointF place, const BoardScene& scene,
                                   const BoardGeometry& geometry) {
    if (types.contains(Type::Piece) && isOnPiece(place, scene, geometry))
        return DragHandle{Type::Piece};

    const auto* waypoint = types.contains(Type::Waypoint) ? waypointAt(place, scene, geometry) : nullptr;
    const auto* arrow = types.contains(Type::Arrow) ? arrowAt(place, scene, geometry) : nullptr;
    if (waypoint) {
        const qreal distance = QLineF(geometry.rect(waypoint->square).center(), place).length();
        if (!arrow || distance < waypointRadius * geometry.cell())
            return DragHandle{Type::Waypoint, waypoint->number};
    }
    if (arrow)
        return DragHandle{Type::Arrow, arrow->number};
    if (types.contains(Type::FreeSquare) && geometry.board().contains(place))
        return DragHandle{Type::FreeSquare};
    return std::nullopt;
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
    BoardScene::PieceMark* piece = scene.mainPiece();
    if (piece && holdsPiece()) {
        const QPointF point = mouse ? mouse->p2() : geometry.rect(cursor).center();
        piece->shift = (point - geometry.rect(piece->square).center()) / geometry.cell();
    }
}

} // namespace lineup::app
