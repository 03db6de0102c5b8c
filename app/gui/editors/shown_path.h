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
    int step = 0;                    ///< The current move. The next one goes after it.
    std::optional<int> inspected{};  ///< A move that the user is only looking at.
    std::optional<int> failedMove{}; ///< The impossible move that the picture explains.

    int lastPoint() const { return static_cast<int>(squares.size()) - 1; }

    /// Adds a move after the current one. If the next move already ends there, it only becomes current.
    ShownPath withMoveTo(Square square) const;
    /// Makes the failed move end on this square.
    ShownPath withFailedMoveTo(Square square) const;
    /// Splits a move in two, which meet on this square.
    ShownPath withMoveThrough(int move, Square square) const;
    ShownPath withPointMoved(int point, Square square) const;
    ShownPath withoutPoint(int point) const;
    /// Removes every move after this one.
    ShownPath cutAfter(int move) const;

    /// The path if the drag ends where it is now.
    ShownPath afterDrag(const BoardDrag& drag) const;
    /// The view to use after a change from elsewhere, such as Undo. A small change keeps the current move and
    /// inspects the changed one. After any other, the last move is current.
    ShownPath changedTo(const std::vector<Square>& changed) const;

private:
    bool isFull() const { return lastPoint() >= Path::maxMoves; }
    ShownPath afterDraggingPiece(Square to) const;
    bool isPointOn(int point, Square square) const;
};

} // namespace lineup::app
