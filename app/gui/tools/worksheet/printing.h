#pragma once

#include "gui/tools/worksheet/paper.h"

#include <QPrinter>

namespace lineup::app {

/// The pages that the user chose in the print dialog, counted from 0, in the order in which to print them.
/// Qt hands a range on to CUPS as well, which would apply it a second time, so this takes it off the printer.
QList<int> takePagesToPrint(QPrinter& printer, int pageCount);

/// Returns whether all the pages were printed. If that takes long, a dialog over `parent` shows the progress
/// and offers to stop. Events are handled meanwhile, so pass a paper that they cannot change.
bool printPages(const Paper& paper, const QList<int>& pages, QPagedPaintDevice& device, QWidget* parent);

/// Prints every page in the same way. Nothing if the user stops it.
std::optional<QByteArray> toPdf(const Paper& paper, const QString& title, QWidget* parent);

} // namespace lineup::app
