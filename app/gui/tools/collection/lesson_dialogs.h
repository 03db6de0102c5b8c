#pragma once

#include "gui/tools/import_export/exporter.h"

#include <QFormLayout>

namespace lineup::app {

/// Asks what puzzles to deal for a lesson, adds them to the collection, and opens the first.
void openNewSetDialog(Workspace& workspace, QWidget* parent);

/// Asks about the homework that these puzzles are to make, and saves it.
void openSaveHomeworkDialog(Workspace& workspace, const Entries& entries, Exporter& exporter,
                            QWidget* parent);

/// The rows for the settings that homework and a worksheet share: the name, the level and the titles.
void addLessonRows(QFormLayout* form, Settings& settings);

} // namespace lineup::app
