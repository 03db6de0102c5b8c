#include "gui/editors/shown_position.h"

#include <lineup/internal/board.h>

#include <algorithm>

namespace lineup::app {
namespace {

int squaredDistance(Square one, Square other) {
    const int files = one.file() - other.file();
    const int ranks = one.rank() - other.rank();
    return (files * files) + (ranks * ranks);
}

} // namespace

ShownPosition ShownPosition::alone(Piece piece, Square origin) {
    return {.lit = moves(piece, origin), .piece = piece, .origin = origin};
}

ShownPosition ShownPosition::withPieceOn(Square square) const {
    if (square != origin && !places.contains(square))
        return alone(piece, square);
    ShownPosition moved = *this;
    moved.origin = square;
    return moved;
}

ShownPosition ShownPosition::withBlockerOn(Square square) const {
    ShownPosition blocked = *this;
    if (lit.contains(square) && square != origin)
        blocked.lit = lit - shadowOf(square);
    return blocked;
}

ShownPosition ShownPosition::withoutBlocker(Square blocker) const {
    ShownPosition opened = *this;
    opened.lit = lit | shadowOf(blocker);
    return opened;
}

ShownPosition ShownPosition::withBlockerMoved(Square blocker, Square square) const {
    const SquareSet line = between(origin, blocker) | shadowOf(blocker);
    Square target = std::ranges::min(line, {}, [square](Square one) { return squaredDistance(one, square); });
    const bool hasOnlyDrifted = line.size() > 1 && squaredDistance(target, square) <= 1;
    if (lit.contains(square) && square != origin && !hasOnlyDrifted)
        target = square;
    if (target == blocker)
        return *this;
    ShownPosition moved = withoutBlocker(blocker);
    moved.lit = moved.lit - shadowOf(target);
    return moved;
}

SquareSet ShownPosition::shadowOf(Square square) const {
    const SquareSet hidden = moves(piece, origin) - moves(piece, origin, {square});
    return hidden | SquareSet{square};
}

} // namespace lineup::app
