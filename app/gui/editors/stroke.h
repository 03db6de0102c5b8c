#pragma once

#include "gui/drawing/geometry.h"

// A hand is not exact, least of all on a whiteboard. These rules say which squares it meant.
namespace lineup::app {

/// Whether a movement since the press is so short that the user meant to tap.
bool isSlip(const QLineF& movement, const BoardGeometry& geometry);
/// Whether the point is more than just over the square's edge.
bool isWellOutside(Square square, QPointF point, const BoardGeometry& geometry);

/// A line that is drawn over the board with the button down. Clipping a square's corner does not count as
/// crossing it, so a diagonal stroke crosses only the diagonal.
class Stroke {
public:
    Stroke(QPointF press, Square square) : m_press(press), m_end(press), m_square(square) {}

    /// Returns the squares that the stroke enters on its way to this point.
    std::vector<Square> extendTo(QPointF point, const BoardGeometry& geometry);

private:
    QPointF m_press;
    QPointF m_end;
    Square m_square; ///< The last one entered.
};

} // namespace lineup::app
