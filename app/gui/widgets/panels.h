#pragma once

#include "presentation/text.h"

#include <QPainter>
#include <QPalette>

// The rounded backgrounds that widgets and delegates share.
namespace lineup::app {

void paintRoundedPanel(QPainter& painter, const QRectF& rect, const QBrush& fill,
                       const QPen& edge = Qt::NoPen);

/// A pill is a short verdict on a tint.
QSizeF pillSize(const QFont& font, const QString& text);
void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, Tone tone,
               const QPalette& palette);

} // namespace lineup::app
