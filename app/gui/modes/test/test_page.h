#pragma once

#include "gui/modes/page.h"

namespace lineup::app {

/// The page of Test my program, for the kind of puzzle on show.
Page* makeTestPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter);

} // namespace lineup::app
