#pragma once

#include "gui/drawing/scene.h"

#include <QPainterPath>
#include <QTransform>

namespace lineup::app {

/// Where a board's squares lie within an area.
class BoardGeometry {
public:
    BoardGeometry(const QRectF& area, bool flipped, bool labelStrip = false);

    qreal cell() const { return m_cell; }
    /// The width of the labels' strip outside the board, if it has one.
    qreal margin() const { return m_margin; }
    QRectF board() const { return {m_corner, QSizeF(m_cell, m_cell) * Square::perSide}; }
    qreal cornerRadius() const { return m_cell / 10; }
    QRectF rect(Square square) const;
    /// The square under the point, or the nearest one if the point is just off the board.
    std::optional<Square> squareNear(QPointF point) const;
    /// From centre to centre, moved sideways into the arrow's lane.
    QLineF line(const BoardScene::Arrow& arrow) const;

private:
    QPointF m_corner;
    qreal m_cell;
    qreal m_margin;
    bool m_flipped;
};

/// Where a die's faces lie within an area. Each transform places a face drawn in `faceRect`.
class DieGeometry {
public:
    static constexpr QRectF faceRect{0, 0, 100, 100};

    DieGeometry(const QRectF& area, const DiceScene& scene);

    QPointF centre() const { return m_centre; }
    qreal edge() const { return m_edge; }
    /// The solid die's outline: a hexagon with rounded corners.
    QPainterPath outline() const;
    /// The part of that which one face covers.
    QPainterPath shape(int face) const;
    /// The top (0), left (1) or right (2) face of the solid die.
    QTransform solid(int face) const;
    /// One of three places, 0 to 2, for a face that is laid flat beside the die.
    QTransform flat(int face) const;

private:
    /// A rounded corner of the outline is a curve from `start` to `end`, with `vertex` as its control point.
    struct Corner {
        QPointF start, vertex, end;

        QPointF middle() const { return (start + (2 * vertex) + end) / 4; }
    };
    /// Corners are counted clockwise from the top left.
    Corner corner(int number) const;

    QPointF m_centre;
    qreal m_edge;
};

inline QRectF insetBy(const QRectF& rect, qreal by) {
    return rect.adjusted(by, by, -by, -by);
}

inline QRectF squareAround(QPointF centre, qreal side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace lineup::app
