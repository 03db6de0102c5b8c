#pragma once

#include <QString>

class QWidget;

namespace lineup::app {

class CellView;

/// Makes each cell of every `CellView` an accessible object of its own.
void installCellAccessibility();

void reportCellFocused(CellView& view);
/// Reports the cells that have changed since a screen reader read them.
void reportCellsChanged(CellView& view);

/// Has a screen reader say something, if the focus is in the same window as `source`.
void announce(QWidget* source, const QString& text);

} // namespace lineup::app
