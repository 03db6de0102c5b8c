#pragma once

#include <QPainter>

#include <functional>

// Qt is slow to stroke curves and to shape text, so small drawings that repeat are rendered once and cached.
// A key must name everything that its drawing depends on, except the size.
namespace lineup::app {

using Drawing = std::function<void(QPainter&, const QRectF&)>;

QPixmap cachedPixmap(const QString& key, QSize pixels, qreal ratio, const Drawing& draw);

/// On the screen it paints the cached pixmap. For pictures and paper it calls `draw`, so they stay vector.
/// The drawing may overhang its rectangle by a quarter of the height.
void drawCached(QPainter& painter, const QRectF& rect, const QString& key, const Drawing& draw);

} // namespace lineup::app
