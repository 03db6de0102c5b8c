#pragma once

#include "gui/drawing/scene.h"

#include <lineup/internal/placements.h>
#include <lineup/puzzle.h>

// Turns a puzzle, and a candidate's proof, into marks and a caption.
namespace lineup::app {

struct Viewpoint {
    std::optional<int> candidate{};
    bool hintOnly = false; ///< Point at what matters to the candidate, but give no verdict.
    bool flipped = false;
    bool leaveRoomForHiddenFaces = false; ///< Leave room beside a die for its hidden faces.

    /// For a path: the move after which the next one goes. By default the last.
    std::optional<int> step{};
    /// For a path: a move that is in view in place of that one, while the user is only looking at it.
    std::optional<int> inspected{};
    /// For highlights: where the piece stands, if no other square suits it better.
    std::optional<Square> place{};
};

struct Illustration {
    Scene scene;
    QString caption{}; ///< Says what the proof marks mean; empty if there are none.
};

Illustration illustrate(const Path& path, const Viewpoint& viewpoint);
Illustration illustrate(const Highlights& highlights, const Viewpoint& viewpoint);
Illustration illustrate(const Dice& dice, const Viewpoint& viewpoint);

inline Illustration illustratePuzzle(const Puzzle& puzzle, const Viewpoint& viewpoint = {}) {
    return std::visit([&](const auto& evidence) { return illustrate(evidence, viewpoint); }, puzzle);
}

/// In a longer path, only the moves around the one in view are arrows. The rest is a thin trace.
inline constexpr int maxMovesAsArrows = 12;

/// The impossible move that the picture of a path explains, if it explains one.
std::optional<PathFault> faultInView(const Path& path, const Viewpoint& viewpoint);

/// Where the picture of highlights has the viewpoint's candidate.
Placement placementInView(const Highlights& highlights, const Viewpoint& viewpoint);

} // namespace lineup::app
