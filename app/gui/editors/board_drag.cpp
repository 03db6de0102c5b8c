#include "gui/editors/board_drag.h"

#include "gui/editors/stroke.h"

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
    QPainterPath shaft(geometry.line(arrow).p1());
    shaft.lineTo(geometry.line(arrow).p2());
    return QPainterPathStroker(QPen(Qt::black, arrowWidth * geometry.cell()))
        .createStroke(shaft)
        .contains(place);
}

bool isOnPiece(BoardScene::PieceRole role, QPointF place, const BoardScene& scene,
               const BoardGeometry& geometry) {
    return std::ranges::any_of(scene.pieces, [&](const BoardScene::PieceMark& mark) {
        return mark.role == role && geometry.rect(mark.square).contains(place);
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
    if (types.contains(Type::Piece) && isOnPiece(BoardScene::PieceRole::Main, place, scene, geometry))
        return DragHandle{Type::Piece};
    if (types.contains(Type::Blocker) && isOnPiece(BoardScene::PieceRole::Blocker, place, scene, geometry))
        return DragHandle{Type::Blocker};

    const auto* waypoint = types.contains(Type::Waypoint) ? waypointAt(place, scene, geometry) : nullptr;
    const auto* arrow = types.contains(Type::Arrow) ? arrowAt(place, scene, geometry) : nullptr;
    if (waypoint) {
        const qreal distance = QLineF(geometry.rect(waypoint->square).center(), place).length();
        // An arrow also comes before any dot of the trace, which it may cover.
        const bool isOnNumber = !waypoint->label.isEmpty() && distance < waypointRadius * geometry.cell();
        if (!arrow || isOnNumber)
            return DragHandle{Type::Waypoint, waypoint->number};
    }
    if (arrow)
        return DragHandle{Type::Arrow, arrow->number};
    if (types.contains(Type::FreeSquare) && geometry.board().contains(place))
        return DragHandle{Type::FreeSquare};
    return std::nullopt;
}

bool BoardDrag::hasMovedAway(const BoardGeometry& geometry) const {
    // A piece and an arrow follow the mouse within their square. Anything else waits until it leaves it.
    const bool followsAtOnce = handle.type == Type::Piece || handle.type == Type::Arrow;
    return followsAtOnce ? !isSlip(mouse.value(), geometry) : hasLeftSquare;
}

void BoardDrag::followMouse(QPointF pointer, const BoardGeometry& geometry) {
    mouse->setP2(pointer);
    if (!isSlip(*mouse, geometry) && isWellOutside(from, pointer, geometry))
        hasLeftSquare = true;
    if (hasLeftSquare)
        to = geometry.squareNear(pointer);
}

void BoardDrag::applyTo(BoardScene& scene, const BoardGeometry& geometry) const {
    if (handle.type != Type::Arrow)
        scene.vacated = {from};
    for (auto& waypoint : scene.waypoints)
        waypoint.current = waypoint.square == to;
    BoardScene::PieceMark* piece = scene.mainPiece();
    if (piece && holdsPiece()) {
        const QPointF point = mouse ? mouse->p2() : geometry.rect(to.value()).center();
        piece->shift = (point - geometry.rect(piece->square).center()) / geometry.cell();
    }
}

} // namespace lineup::app
