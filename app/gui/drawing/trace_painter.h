#pragma once

#include "gui/drawing/geometry.h"

#include <QImage>

namespace lineup::app {

/// Paints the trace as vectors, for pictures and paper.
void paintTrace(QPainter& painter, const BoardGeometry& geometry, const Trace& trace);

/// Paints a trace on the screen. A trace can have 2,016 lines, so its image is kept from frame to frame, and
/// only new lines are added to it.
class TraceCache {
public:
    void paint(QPainter& painter, const BoardGeometry& geometry, const Trace& trace);

private:
    QImage m_image;
    Trace m_painted{};
    // What the image was painted with.
    QPen m_pen;
    QRectF m_firstSquare;
};

} // namespace lineup::app
