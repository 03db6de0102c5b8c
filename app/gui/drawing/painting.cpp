#include "gui/drawing/painting.h"

#include <QGuiApplication>

namespace lineup::app {

void paintCentredText(QPainter& painter, const QRectF& rect, const QString& text, qreal height,
                      const QColor& colour, TextStyle style) {
    QFont font = QGuiApplication::font();
    font.setBold(style != TextStyle::Plain);
    if (style == TextStyle::Serif) {
        font.setFamilies({"serif"});
        font.setStyleHint(QFont::Serif);
    }
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(height)));
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * rect.width() / width)));
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

} // namespace lineup::app
