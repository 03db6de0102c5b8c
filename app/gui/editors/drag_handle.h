#pragma once

#include "gui/drawing/geometry.h"
#include "gui/drawing/scene.h"

namespace lineup::app {

/// What a drag on the board can start on.
struct DragHandle {
    enum class Type : quint8 { Waypoint, Arrow, Piece, FreeSquare };

    Type type;
    int number = 0;

    bool operator==(const DragHandle&) const = default;
};

/// The mark of one of these types that a press at this point would pick up. Where arrows cross, it is the one
/// nearest the move in view.
std::optional<DragHandle> handleAt(const QList<DragHandle::Type>& types, QPointF place,
                                   const BoardScene& scene, const BoardGeometry& geometry);

} // namespace lineup::app
