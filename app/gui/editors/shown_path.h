#pragma once

#include "gui/editors/board_drag.h"

#include <lineup/chess/path.h>

namespace lineup::app {

/// A path as its editor shows it. Each gesture returns a new one, or the same one if it can do nothing.
struct ShownPath {
    std::vector<Square> squares{};   ///< Empty on a cleared board.
    int step = 0;                    ///< The move in view.
    std::optional<int> failedMove{}; ///< The first that the selected piece cannot make.

    /// Adds a move after the one in view. If that is the next move already, it only comes into view.
    ShownPath withMoveTo(Square square) const;
    /// Makes the failed move end on this square.
    ShownPath withFailedMoveTo(Square square) const;
    ShownPath without(int point) const;
    ShownPath cutAtStep() const;
    ShownPath afterDrag(const BoardDrag& drag, Square to) const;
};

} // namespace lineup::app
