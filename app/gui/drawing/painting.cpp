#include "gui/drawing/painting.h"

#include "gui/drawing/geometry.h"

#include <QGuiApplication>
#include <QPixmapCache>
#include <QWidget>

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
    const qreal width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * rect.width() / width)));
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

QPixmap cachedPixmap(const QString& key, QSize pixels, qreal ratio, const Drawing& draw) {
    const QString fullKey = QString("%1 %2 %3 ").arg(pixels.width()).arg(pixels.height()).arg(ratio) + key;
    QPixmap picture;
    if (QPixmapCache::find(fullKey, &picture))
        return picture;
    picture = QPixmap(pixels);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, {{}, picture.deviceIndependentSize()});
    painter.end();
    QPixmapCache::insert(fullKey, picture);
    return picture;
}

void drawCached(QPainter& painter, const QRectF& rect, const QString& key, const Drawing& draw) {
    const auto* screen = dynamic_cast<const QWidget*>(painter.device());
    if (!screen || painter.transform().isScaling()) {
        draw(painter, rect);
        return;
    }
    const qreal ratio = screen->devicePixelRatio();
    const QSize pixels = (rect.size() * ratio).toSize();
    const int overhang = (pixels.height() / 4) + 1;
    const QPixmap picture = cachedPixmap(
        key, pixels + (QSize(2, 2) * overhang), ratio,
        [&](QPainter& inner, const QRectF& whole) { draw(inner, insetBy(whole, overhang / ratio)); });
    // A pixmap is sharp only at whole pixel positions.
    const QPoint corner = ((rect.center() * ratio) - QRectF(picture.rect()).center()).toPoint();
    painter.drawPixmap(QPointF(corner) / ratio, picture);
}

} // namespace lineup::app
