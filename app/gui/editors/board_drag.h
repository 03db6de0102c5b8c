#pragma once

#include "gui/drawing/geometry.h"
#include "gui/drawing/scene.h"

namespace lineup::app {

/// What a drag on the board can start on.
struct DragHandle {
    enum class Type : quint8 { Waypoint, Arrow, Piece, Blocker, FreeSquare };

    Type type;
    int number = 0; ///< The number of the point or the move.

    bool operator==(const DragHandle&) const = default;
};

/// The mark of one of these types that a press at this point would pick up. Where arrows cross, it is the one
/// nearest the move in view.
std::optional<DragHandle> handleAt(const QList<DragHandle::Type>& types, QPointF place,
                                   const BoardScene& scene, const BoardGeometry& geometry);

/// The drag of one mark from square to square, by the mouse or by the keys.
struct BoardDrag {
    DragHandle handle;
    Square from;
    std::optional<Square> to = from; ///< Nothing while the pointer is off the board.
    std::optional<QLineF> mouse{};   ///< From the press to the pointer. A drag by the keys has none.
    bool active = false;             ///< A press becomes a drag only once the mouse has moved away.
    bool hasLeftSquare = false;

    bool holdsPiece() const { return active && handle.type == DragHandle::Type::Piece; }
    /// Whether letting go of the mouse now is a click on the square that was pressed.
    bool isClick() const { return !hasLeftSquare && (!active || holdsPiece()); }
    bool hasMovedAway(const BoardGeometry& geometry) const;

    void followMouse(QPointF pointer, const BoardGeometry& geometry);
    /// Moves the dragged piece to the pointer, and marks the square that the drag started on.
    void applyTo(BoardScene& scene, const BoardGeometry& geometry) const;
};

} // namespace lineup::app
