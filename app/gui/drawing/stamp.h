#pragma once

#include <QPainter>

#include <functional>

// Small drawings that come again and again are made once, and then copied.
// A key names all that its drawing depends on, but for the size.
namespace lineup::app {

using Drawing = std::function<void(QPainter&, const QRectF&)>;

QPixmap keptPicture(const QString& key, QSize pixels, qreal ratio, const Drawing& draw);

/// The screen gets a copy at its own resolution, which fades as a whole. Pictures and paper get the strokes.
/// The drawing may overhang its rectangle by a quarter of the height.
void stamp(QPainter& painter, const QRectF& rect, const QString& key, const Drawing& draw);

} // namespace lineup::app
