#pragma once

#include "gui/modes/page.h"

namespace lineup::app {

/// The page of Make one, for the kind of puzzle on show.
Page* makeMakePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter);

} // namespace lineup::app
