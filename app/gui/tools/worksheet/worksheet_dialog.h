#pragma once

#include "gui/tools/import_export/exporter.h"

namespace lineup::app {

/// Previews a worksheet of these puzzles, and prints or saves it.
void openWorksheetDialog(Workspace& workspace, const Entries& entries, Exporter& exporter,
                         MessageArea& messages, QWidget* parent);

} // namespace lineup::app
