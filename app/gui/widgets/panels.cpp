#include "gui/widgets/panels.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/painting.h"
#include "gui/widgets/metrics.h"

#include <QApplication>

namespace lineup::app {

void paintRoundedPanel(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge) {
    const PainterScope scope(painter);
    const qreal radius = QFontMetricsF(QApplication::font()).height() * 0.35;
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

QSizeF pillSize(const QFont& font, const QString& text) {
    const QFontMetricsF metrics(scaled(font, 1, QFont::Bold));
    return {metrics.horizontalAdvance(text) + (1.2 * metrics.height()), 1.5 * metrics.height()};
}

void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, Tone tone,
               const QPalette& palette) {
    const PainterScope scope(painter);
    const ToneColours colours = coloursOf(tone, palette);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.tint);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setFont(scaled(font, 1, QFont::Bold));
    painter.setPen(colours.text);
    painter.drawText(rect, Qt::AlignCenter, text);
}

} // namespace lineup::app
