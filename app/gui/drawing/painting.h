#pragma once

#include <QPainter>

namespace lineup::app {

/// Turns antialiasing on, and restores the painter's state at the end of the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

enum class TextStyle : quint8 { Plain, Bold, Serif };

/// The text is `height` units tall, or smaller if it would not fit the rectangle.
void paintCentredText(QPainter& painter, const QRectF& rect, const QString& text, qreal height,
                      const QColor& colour, TextStyle style = TextStyle::Bold);

} // namespace lineup::app
