#include "gui/editors/stroke.h"

namespace lineup::app {
namespace {

// In squares.
constexpr qreal longestSlip = 0.25;
constexpr qreal edgeTolerance = 0.15;
constexpr qreal sampleSpacing = 0.05;
/// From a square's centre, across plus down. The middle of an edge is at 0.5, and a corner at 1.
constexpr qreal cornerDistance = 0.6;

bool isInCorner(Square square, QPointF point, const BoardGeometry& geometry) {
    return (point - geometry.rect(square).center()).manhattanLength() > cornerDistance * geometry.cell();
}

/// The value, or the nearer end of the range if the value is just beyond it.
qreal pulledInto(qreal value, qreal low, qreal high, qreal tolerance) {
    const bool isNear = value > low - tolerance && value < high + tolerance;
    return isNear ? std::clamp(value, low, high) : value;
}

/// Moves a point that is just over an edge of the square's file or rank back inside it.
QPointF steadied(QPointF point, Square square, const BoardGeometry& geometry) {
    const QRectF inside = insetBy(geometry.rect(square), 0.5);
    const qreal tolerance = edgeTolerance * geometry.cell();
    return {pulledInto(point.x(), inside.left(), inside.right(), tolerance),
            pulledInto(point.y(), inside.top(), inside.bottom(), tolerance)};
}

} // namespace

bool isSlip(const QLineF& movement, const BoardGeometry& geometry) {
    return movement.length() < longestSlip * geometry.cell();
}

bool isWellOutside(Square square, QPointF point, const BoardGeometry& geometry) {
    return !insetBy(geometry.rect(square), -edgeTolerance * geometry.cell()).contains(point);
}

std::vector<Square> Stroke::extendTo(QPointF point, const BoardGeometry& geometry) {
    // A fast stroke skips pixels, so the line between two mouse events is sampled.
    const QLineF segment(m_end, point);
    m_end = point;
    const int sampleCount = 1 + static_cast<int>(segment.length() / (sampleSpacing * geometry.cell()));
    std::vector<Square> entered;
    for (int sample = 1; sample <= sampleCount; ++sample) {
        const QPointF place = segment.pointAt(static_cast<qreal>(sample) / sampleCount);
        const QPointF meant = steadied(place, m_square, geometry);
        const std::optional<Square> square = geometry.squareNear(meant);
        const bool isAnotherSquare = square && square != m_square;
        if (isAnotherSquare && !isSlip({m_press, place}, geometry) && !isInCorner(*square, meant, geometry)) {
            m_square = *square;
            entered.push_back(*square);
        }
    }
    return entered;
}

} // namespace lineup::app
