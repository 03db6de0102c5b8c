#pragma once

#include "gui/editors/editor.h"
#include "gui/model/workspace.h"
#include "gui/panes/lineup_view.h"

namespace lineup::app {

/// Makes a click on a strip show its move or face in the picture, and frames that cell. A page may link one
/// lineup to several editors, of which only one is on show.
void linkLineupToEditor(LineupView& lineup, Editor& editor, Workspace& workspace);

} // namespace lineup::app
