#pragma once

#include <QPainter>

#include <functional>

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

// Qt is slow to stroke curves and to shape text, so small drawings that repeat are rendered once and cached.
// A key must name everything that its drawing depends on, except the size.

using Drawing = std::function<void(QPainter&, const QRectF&)>;

QPixmap cachedPixmap(const QString& key, QSize pixels, qreal ratio, const Drawing& draw);

/// Paints the cached pixmap on the screen, but calls `draw` for pictures and paper, so that they stay vector.
/// The drawing may overhang its rectangle by a quarter of the height.
void drawCached(QPainter& painter, const QRectF& rect, const QString& key, const Drawing& draw);

} // namespace lineup::app
