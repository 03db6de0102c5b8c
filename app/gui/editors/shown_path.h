#pragma once

#include "gui/editors/board_drag.h"

#include <lineup/chess/path.h>

#include <optional>
#include <vector>

namespace lineup::app {

/// A path as its editor shows it, with the rules for editing it. Points are numbered from 0, and move `n`
/// ends on point `n`. Each edit returns a new path, or the same one if the edit makes no sense.
struct ShownPath {
    std::vector<Square> squares{};   ///< Empty on a cleared board.
    int step = 0;                    ///< The move in view.
    std::optional<int> failedMove{}; ///< The first move that the selected piece cannot make.

    int lastPoint() const { return static_cast<int>(squares.size()) - 1; }

    /// Adds a move after the one in view. If the next move already ends there, it only comes into view.
    ShownPath withMoveTo(Square square) const;
    /// Makes the failed move end on this square.
    ShownPath withFailedMoveTo(Square square) const;
    /// Splits a move in two, which meet on this square.
    ShownPath withMoveThrough(int move, Square square) const;
    ShownPath withPointMoved(int point, Square square) const;
    ShownPath withoutPoint(int point) const;
    /// Removes every move after the one in view.
    ShownPath cutAtStep() const;

    /// The path once the drag has ended on this square.
    ShownPath afterDrag(const BoardDrag& drag, Square to) const;

private:
    bool isFull() const { return lastPoint() >= Path::maxMoves; }
    bool isPointOn(int point, Square square) const;
};

} // namespace lineup::app
