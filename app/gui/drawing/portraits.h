#pragma once

#include <lineup/internal/candidates.h>

#include <QPainter>

namespace lineup::app {

/// The collector's portrait: a die that keeps their rule.
Dice dieOf(Collector collector);

/// The piece, or the collector's die.
void paintPortrait(QPainter& painter, const QRectF& rect, const Candidate& who);

} // namespace lineup::app
