#pragma once

#include "gui/editors/drag_handle.h"

namespace lineup::app {

/// The drag of one mark from square to square, by the mouse or by the keys.
struct BoardDrag {
    DragHandle handle;
    Square from;
    std::optional<QLineF> mouse{}; ///< From the press to the pointer. A drag by the keys has none.
    bool active = false;           ///< A press becomes a drag only once the mouse has moved away.
    bool hasLeftSquare = false;

    bool holdsPiece() const { return active && handle.type == DragHandle::Type::Piece; }
    /// Whether letting go of the mouse now is a click on the square that was pressed.
    bool isClick() const { return !hasLeftSquare && (!active || holdsPiece()); }
    bool hasMovedAway() const;

    void moveMouse(QPointF point, std::optional<int> cell);
    /// Moves the dragged piece to the pointer, and marks the square that the drag started on.
    void applyTo(BoardScene& scene, const BoardGeometry& geometry, Square cursor) const;
};

} // namespace lineup::app
