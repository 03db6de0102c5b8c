#pragma once

#include <lineup/dice/face.h>

#include <QPainter>

namespace lineup::app {

/// A face's number in its style, within a square.
void paintNumeral(QPainter& painter, const QRectF& rect, Face face, const QColor& colour);

} // namespace lineup::app
