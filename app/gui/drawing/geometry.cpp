#include "gui/drawing/geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lineup::app {

namespace {

// In units of the solid die's edge.
constexpr qreal solidWidth = 1.96;
constexpr qreal solidHeight = 2.14;
constexpr qreal flatSide = 0.62;
constexpr qreal rounding = 0.15;

} // namespace

BoardGeometry::BoardGeometry(const QRectF& area, bool flipped, bool labelStrip) : m_flipped(flipped) {
    const qreal side = std::min(area.width(), area.height());
    m_margin = labelStrip ? std::round(side * 0.075) : 0;
    // Whole units keep the edges of the squares sharp.
    m_cell = std::max(1.0, std::floor((side - m_margin) / Square::perSide));
    const qreal half = m_cell * Square::perSide / 2;
    m_corner = (area.center() + QPointF((m_margin / 2) - half, (-m_margin / 2) - half)).toPoint();
}

QRectF BoardGeometry::rect(Square square) const {
    constexpr int last = Square::perSide - 1;
    const QPointF place = m_flipped ? QPointF(last - square.file(), square.rank())
                                    : QPointF(square.file(), last - square.rank());
    return {m_corner + place * m_cell, QSizeF(m_cell, m_cell)};
}

std::optional<Square> BoardGeometry::squareNear(QPointF point) const {
    if (!insetBy(board(), -m_cell / 3).contains(point))
        return std::nullopt;
    constexpr int last = Square::perSide - 1;
    const QPointF place = (point - m_corner) / m_cell;
    const int column = std::clamp(static_cast<int>(place.x()), 0, last);
    const int row = std::clamp(static_cast<int>(place.y()), 0, last);
    return m_flipped ? Square::at(last - column, row) : Square::at(column, last - row);
}

QLineF BoardGeometry::line(const BoardScene::Arrow& arrow) const {
    constexpr qreal laneWidth = 0.17;
    const QLineF centres(rect(arrow.from).center(), rect(arrow.to).center());
    if (arrow.lane == 0)
        return centres;
    const QLineF normal = centres.normalVector().unitVector();
    // A lane is on the same side for both directions of travel.
    const int side = arrow.from < arrow.to ? arrow.lane : -arrow.lane;
    return centres.translated(QPointF(normal.dx(), normal.dy()) * side * laneWidth * m_cell);
}

DieGeometry::DieGeometry(const QRectF& area, const DiceScene& scene) {
    const qreal left = (solidWidth / 2) + (scene.leaveRoomForHiddenFaces ? flatSide : 0);
    const qreal right = scene.hiddenFaces.empty() ? left : (solidWidth / 2) + flatSide;
    m_edge = std::min(area.width() / (left + right), area.height() / solidHeight);
    // The shadow needs more room below the die than there is above it.
    m_centre = area.center() + QPointF((left - right) / 2, -0.05) * m_edge;
}

DieGeometry::Corner DieGeometry::corner(int number) const {
    const auto vertex = [this](int n) { return m_centre + QLineF::fromPolar(m_edge, 150 - (60 * n)).p2(); };
    const auto towards = [&](int n) { return QLineF(vertex(number), vertex(n)).pointAt(rounding); };
    return {towards(number - 1), vertex(number), towards(number + 1)};
}

QPainterPath DieGeometry::outline() const {
    constexpr int cornerCount = 6;
    QPainterPath path(corner(-1).end);
    for (int number = 0; number < cornerCount; ++number) {
        path.lineTo(corner(number).start);
        path.quadTo(corner(number).vertex, corner(number).end);
    }
    return path;
}

QPainterPath DieGeometry::shape(int face) const {
    // A face has one whole corner, and half of the corner on either side of it.
    const int own = std::array{1, 5, 3}.at(face);
    const Corner before = corner(own - 1);
    const Corner after = corner(own + 1);
    QPainterPath path(m_centre);
    path.lineTo(before.middle());
    path.quadTo((before.vertex + before.end) / 2, before.end);
    path.lineTo(corner(own).start);
    path.quadTo(corner(own).vertex, corner(own).end);
    path.lineTo(after.start);
    path.quadTo((after.start + after.vertex) / 2, after.middle());
    path.closeSubpath();
    return path;
}

QTransform DieGeometry::solid(int face) const {
    const QPointF rightUp = QPointF(std::numbers::sqrt3 / 2, -0.5) * m_edge;
    const QPointF rightDown(rightUp.x(), -rightUp.y());
    const QPointF down(0, m_edge);
    struct Frame {
        QPointF corner; ///< The face's top left corner, from the die's centre.
        QPointF topEdge;
        QPointF leftEdge;
    };
    const Frame top{-rightDown, rightUp, rightDown};
    const Frame left{-rightDown, rightDown, down};
    const Frame right{QPointF(), rightUp, down};
    const Frame frame = std::array{top, left, right}.at(face);
    const QPointF x = frame.topEdge / faceRect.width();
    const QPointF y = frame.leftEdge / faceRect.height();
    const QPointF corner = m_centre + frame.corner;
    return {x.x(), x.y(), y.x(), y.y(), corner.x(), corner.y()};
}

QTransform DieGeometry::flat(int face) const {
    const QPointF corner = m_centre + QPointF(solidWidth / 2, (face - 1.35) * flatSide) * m_edge;
    const qreal scale = flatSide * m_edge / faceRect.width();
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

} // namespace lineup::app
