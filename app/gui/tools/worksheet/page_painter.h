#pragma once

#include "gui/tools/worksheet/paper.h"

namespace lineup::app {

/// Paints a page, counted from 0, as large as fits the printable area.
void paintPage(QPainter& painter, const QRectF& printable, const Paper& paper, int page);

} // namespace lineup::app
