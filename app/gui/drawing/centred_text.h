#pragma once

#include <QPainter>

namespace lineup::app {

enum class TextStyle : quint8 { Plain, Bold, Serif };

/// The text is `height` units tall, or smaller if it would not fit the rectangle.
void paintCentredText(QPainter& painter, const QRectF& rect, const QString& text, qreal height,
                      const QColor& colour, TextStyle style = TextStyle::Bold);

} // namespace lineup::app
