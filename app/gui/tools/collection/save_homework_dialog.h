#pragma once

#include "gui/tools/import_export/exporter.h"

namespace lineup::app {

/// Asks about the homework that these puzzles are to make, and saves it.
void openSaveHomeworkDialog(Workspace& workspace, const Entries& entries, Exporter& exporter,
                            QWidget* parent);

} // namespace lineup::app
