#pragma once

#include "gui/window/actions.h"

#include <QMenuBar>

namespace lineup::app {

void fillMenuBar(QMenuBar& bar, const Actions& actions, Workspace& workspace);

/// Says where the user is: the puzzle on the left, and the mode on the right.
QWidget* makeTopBar(const Actions& actions, QWidget* slides);

} // namespace lineup::app
