#include "gui/editors/grip.h"

#include <QPainterPath>

namespace lineup::app {
namespace {

using Type = Grip::Type;

// In squares. A point can be picked up anywhere on its square, but outside this radius an arrow comes first.
constexpr qreal pointRadius = 0.3;
constexpr qreal arrowWidth = 0.32;

bool passes(const BoardScene::Arrow& arrow, QPointF place, const BoardGeometry& geometry) {
    if (arrow.from == arrow.to)
        return false;
    QPainterPath shaft(geometry.rect(arrow.from).center());
    shaft.quadTo(geometry.bend(arrow.from, arrow.to, arrow.bent), geometry.rect(arrow.to).center());
    return QPainterPathStroker(QPen(Qt::black, arrowWidth * geometry.cell()))
        .createStroke(shaft)
        .contains(place);
}

} // namespace

std::optional<Grip> gripAt(const QList<Type>& types, QPointF place, const BoardScene& scene,
                           const BoardGeometry& geometry) {
    for (const auto& figure : scene.figures) {
        if (types.contains(Type::Figure) && !figure.minor && geometry.rect(figure.square).contains(place))
            return Grip{Type::Figure};
    }
    std::optional<Grip> grip;
    for (const auto& stop : scene.stops) {
        const QRectF square = geometry.rect(stop.square);
        if (!types.contains(Type::Stop) || !square.contains(place))
            continue;
        grip = {Type::Stop, stop.number};
        if (QLineF(square.center(), place).length() < pointRadius * geometry.cell())
            return grip;
    }
    const auto distance = [&](int number) { return std::abs(number - scene.inView); };
    for (const auto& arrow : scene.arrows) {
        const bool better =
            !grip || grip->type != Type::Arrow || distance(arrow.number) < distance(grip->number);
        if (types.contains(Type::Arrow) && better && passes(arrow, place, geometry))
            grip = {Type::Arrow, arrow.number};
    }
    return grip;
}

} // namespace lineup::app
