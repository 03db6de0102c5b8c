#pragma once

#include "gui/drawing/geometry.h"
#include "gui/drawing/scene.h"

namespace lineup::app {

/// A mark on the board that can be picked up.
struct Grip {
    enum class Type : quint8 { Stop, Arrow, Figure };

    Type type;
    int number = 0;

    bool operator==(const Grip&) const = default;
};

/// Of the types allowed, the mark that a press at this place means. Of several arrows, it is the
/// one nearest the move in view.
std::optional<Grip> gripAt(const QList<Grip::Type>& types, QPointF place, const BoardScene& scene,
                           const BoardGeometry& geometry);

} // namespace lineup::app
