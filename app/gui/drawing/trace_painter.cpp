#include "gui/drawing/trace_painter.h"

#include "gui/drawing/painting.h"

namespace lineup::app {
namespace {

int lineCount(const Trace& trace) {
    int count = 0;
    for (const SquareSet ends : trace)
        count += ends.size();
    return count;
}

/// The lines that `trace` has and `other` lacks.
Trace linesBeyond(const Trace& trace, const Trace& other) {
    Trace rest;
    std::ranges::transform(trace, other, rest.begin(), std::minus());
    return rest;
}

/// A crowded trace is thinner and paler, so that the arrows stand out. Qt also draws such lines far faster.
QPen penFor(const Trace& trace, const BoardGeometry& geometry) {
    constexpr int mostBoldLines = 70;
    if (lineCount(trace) <= mostBoldLines)
        return {fixedColour::trace, std::max(1.0, geometry.cell() * 0.03)};
    return {fixedColour::crowdedTrace, 0};
}

void paintLines(QPainter& painter, const BoardGeometry& geometry, const Trace& trace, const QPen& pen) {
    const PainterScope scope(painter);
    painter.setPen(pen);
    for (const Square from : SquareSet::all()) {
        for (const Square to : trace.at(from.index()))
            painter.drawLine(geometry.rect(from).center(), geometry.rect(to).center());
    }
}

} // namespace

void paintTrace(QPainter& painter, const BoardGeometry& geometry, const Trace& trace) {
    paintLines(painter, geometry, trace, penFor(trace, geometry));
}

void TraceCache::paint(QPainter& painter, const BoardGeometry& geometry, const Trace& trace) {
    if (lineCount(trace) == 0)
        return;
    const QPen pen = penFor(trace, geometry);
    const QRectF board = geometry.board();
    const qreal ratio = painter.device()->devicePixelRatio();
    // The first square's place tells the board's size, its position and which way up it is.
    const QRectF firstSquare = geometry.rect(Square());
    const bool looksTheSame =
        pen == m_pen && firstSquare == m_firstSquare && ratio == m_image.devicePixelRatio();
    const bool hasLostLines = lineCount(linesBeyond(m_painted, trace)) > 0;
    if (!looksTheSame || hasLostLines) {
        m_image = QImage((board.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        m_image.setDevicePixelRatio(ratio);
        m_image.fill(Qt::transparent);
        m_painted = {};
        m_pen = pen;
        m_firstSquare = firstSquare;
    }
    if (trace != m_painted) {
        QPainter onImage(&m_image);
        onImage.translate(-board.topLeft());
        paintLines(onImage, geometry, linesBeyond(trace, m_painted), pen);
        m_painted = trace;
    }
    painter.drawImage(board.topLeft(), m_image);
}

} // namespace lineup::app
