#include "gui/drawing/geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lineup::app {

namespace {

// In units of the solid die's edge.
constexpr qreal solidWidth = 1.9;
constexpr qreal solidHeight = 2.08;
constexpr qreal flatSide = 0.66;

} // namespace

BoardGeometry::BoardGeometry(const QRectF& area, bool flipped, bool labelStrip) : m_flipped(flipped) {
    const qreal side = std::min(area.width(), area.height());
    m_margin = labelStrip ? std::round(side * 0.063) : 0;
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

QPointF BoardGeometry::bend(Square from, Square to, bool bent) const {
    const QLineF line(rect(from).center(), rect(to).center());
    return bent ? line.center() + QPointF(-line.dy(), line.dx()) * (0.6 * m_cell / line.length())
                : line.center();
}

DieGeometry::DieGeometry(const QRectF& area, bool leaveRoomForHiddenFaces) {
    const qreal reach = (solidWidth / 2) + (leaveRoomForHiddenFaces ? flatSide : 0);
    m_edge = std::min(area.width() / ((solidWidth / 2) + reach), area.height() / solidHeight);
    m_centre = {std::min(area.center().x(), area.right() - (reach * m_edge)), area.center().y()};
}

QTransform DieGeometry::solid(int face) const {
    const QPointF rightUp = QPointF(std::numbers::sqrt3 / 2, -0.5) * m_edge;
    const QPointF rightDown(rightUp.x(), -rightUp.y());
    const QPointF down(0, m_edge);
    struct Frame {
        QPointF corner, across, along;
    };
    const std::array<Frame, 3> frames{
        {{-rightDown, rightUp, rightDown}, {-rightDown, rightDown, down}, {{}, rightUp, down}}};
    const auto [corner, across, along] = frames.at(face);
    const QPointF x = across / faceRect.width();
    const QPointF y = along / faceRect.height();
    return {x.x(), x.y(), y.x(), y.y(), m_centre.x() + corner.x(), m_centre.y() + corner.y()};
}

QTransform DieGeometry::flat(int face) const {
    const QPointF corner = m_centre + QPointF(solidWidth / 2, (face - 1.5) * flatSide) * m_edge;
    const qreal scale = flatSide * m_edge / faceRect.width();
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

} // namespace lineup::app
