#pragma once

#include <lineup/internal/candidates.h>

#include <QPainter>

namespace lineup::app {

/// The die that stands for a collector. It keeps their rule, and shows what is special about it.
Dice dieOf(Collector collector);

/// The piece, or the collector's die.
void paintPortrait(QPainter& painter, const QRectF& rect, const Candidate& who);

} // namespace lineup::app
