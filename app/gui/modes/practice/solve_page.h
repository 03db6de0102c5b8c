#pragma once

#include "gui/modes/page.h"

namespace lineup::app {

/// The page of Solve, which serves every kind of puzzle.
Page* makeSolvePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter);

} // namespace lineup::app
