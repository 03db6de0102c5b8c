#pragma once

#include "gui/window/actions.h"

#include <QMenuBar>
#include <QToolBar>

namespace lineup::app {

void fillMenuBar(QMenuBar& bar, const Actions& actions, Workspace& workspace);

/// The tabs and the everyday commands.
QToolBar* makeToolBar(const Actions& actions);

/// Swaps the everyday commands for the few that a teacher needs at a projector, or back.
void setToolBarProjected(QToolBar& bar, const Actions& actions, bool projected);

} // namespace lineup::app
