#pragma once

#include "gui/drawing/scene.h"

#include <lineup/chess/path.h>

namespace lineup::app {

/// The moves of a path that matter to the user now.
struct PathFocus {
    int current = 0; ///< The next move goes after this one.
    int inView = 0;
    std::optional<int> marked{}; ///< A move that gets an arrow however far it is from the one in view.
};

/// The whole path, with no proof: numbered arrows around the move in view, and a trace of the rest.
BoardScene marksOf(const Path& path, const PathFocus& focus);

} // namespace lineup::app
