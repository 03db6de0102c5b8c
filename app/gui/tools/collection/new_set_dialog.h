#pragma once

#include "gui/model/workspace.h"

#include <QWidget>

namespace lineup::app {

/// Asks what puzzles to deal for a lesson, adds them to the collection, and opens the first.
void openNewSetDialog(Workspace& workspace, QWidget* parent);

} // namespace lineup::app
