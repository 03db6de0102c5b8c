#pragma once

#include <lineup/internal/candidates.h>

#include <QPainter>

namespace lineup::app {

/// An example die that satisfies a dice collector's rule. It serves as that collector's portrait.
Dice dieOf(Collector collector);

/// The piece, or the collector's die.
void paintPortrait(QPainter& painter, const QRectF& rect, const Candidate& who);

} // namespace lineup::app
