#pragma once

#include "gui/modes/page.h"

namespace lineup::app {

/// The page of a class's homework results.
Page* makeResultsPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter);

} // namespace lineup::app
