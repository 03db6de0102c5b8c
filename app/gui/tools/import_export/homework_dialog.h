#pragma once

#include "gui/model/workspace.h"
#include "gui/widgets/form_dialog.h"

namespace lineup::app {

/// What becomes of the puzzles in the collection when imported ones are added.
enum class OldPuzzles : quint8 { Keep, Remove };

/// Asks who is solving, and starts the homework for them or goes on with it. The user may add its puzzles to
/// the collection instead.
FormDialog* openHomeworkDialog(Workspace& workspace, const Round& homework, QWidget* parent,
                               const std::function<void(OldPuzzles)>& addToCollection);

} // namespace lineup::app
