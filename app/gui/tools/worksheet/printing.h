#pragma once

#include "gui/tools/worksheet/paper.h"

#include <QPrinter>

namespace lineup::app {

/// The pages that the user chose in the print dialog, counted from 0, in the order in which to print them.
/// Qt hands a range on to CUPS as well, which would apply it a second time, so this takes it off the printer.
QList<int> takePagesToPrint(QPrinter& printer, int pageCount);

/// Returns whether all were printed.
bool printPages(const Paper& paper, QPagedPaintDevice& device, const QList<int>& pages);
QByteArray toPdf(const Paper& paper);

} // namespace lineup::app
