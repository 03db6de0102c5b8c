#pragma once

#include "gui/drawing/scene.h"

#include <lineup/puzzle.h>

// Turns a puzzle, and a candidate's proof, into marks and a caption.
namespace lineup::app {

struct Viewpoint {
    std::optional<int> candidate{};
    bool hintOnly = false; ///< Point at what matters to the candidate, but give no verdict.
    /// For a path, the move in view, by default the last. For highlights, which origin, by default the first.
    std::optional<int> step{};
    bool nearest = false; ///< Show the nearest highlights that the piece fits, in place of why it does not.
    bool flipped = false;
    bool leaveRoomForHiddenFaces = false; ///< Leave room beside a die for its hidden faces.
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

/// Of a longer path, only the moves around the one in view are drawn.
inline constexpr int maxMovesDrawnWhole = 12;

} // namespace lineup::app
