#pragma once

#include "gui/modes/page.h"

namespace lineup::app {

/// The page of Explore, for the kind of puzzle on show.
Page* makeExplorePage(Workspace& workspace, const PageCommands& commands);

} // namespace lineup::app
