#include "gui/editors/shown_path.h"

namespace lineup::app {

ShownPath ShownPath::withMoveTo(Square square) const {
    if (squares.empty())
        return {.squares = {square}};

    ShownPath next = *this;
    next.step = step + 1;
    if (isPointOn(next.step, square))
        return next;
    if (isPointOn(step, square) || isFull())
        return *this;
    next.squares.insert(next.squares.begin() + next.step, square);
    return next;
}

ShownPath ShownPath::withFailedMoveTo(Square square) const {
    const int move = failedMove.value();
    if (isPointOn(move - 1, square))
        return *this;
    // The move after the failed one would go nowhere, so the two become one.
    if (isPointOn(move + 1, square))
        return withoutPoint(move);
    return withPointMoved(move, square);
}

ShownPath ShownPath::withMoveThrough(int move, Square square) const {
    if (isPointOn(move - 1, square) || isPointOn(move, square) || isFull())
        return *this;
    ShownPath longer = *this;
    longer.squares.insert(longer.squares.begin() + move, square);
    if (move <= step)
        ++longer.step;
    return longer;
}

ShownPath ShownPath::withPointMoved(int point, Square square) const {
    ShownPath moved = *this;
    moved.squares.at(point) = square;
    return moved;
}

ShownPath ShownPath::withoutPoint(int point) const {
    ShownPath shorter = *this;
    shorter.squares.erase(shorter.squares.begin() + point);
    if (point <= step && step > 0)
        --shorter.step;
    return shorter;
}

ShownPath ShownPath::cutAtStep() const {
    ShownPath cut = *this;
    cut.squares.resize(step + 1);
    return cut;
}

ShownPath ShownPath::afterDrag(const BoardDrag& drag, Square to) const {
    const int number = drag.handle.number;
    switch (drag.handle.type) {
    case DragHandle::Type::Arrow: return withMoveThrough(number, to);
    case DragHandle::Type::FreeSquare: return withMoveTo(drag.from).withMoveTo(to);
    case DragHandle::Type::Piece: return failedMove ? withFailedMoveTo(to) : withMoveTo(to);
    case DragHandle::Type::Waypoint: break;
    }
    // The mouse draws the next move from the last point. The keys move that point like any other.
    if (drag.mouse && number == lastPoint())
        return ShownPath{.squares = squares, .step = number}.withMoveTo(to);
    return withPointMoved(number, to);
}

bool ShownPath::isPointOn(int point, Square square) const {
    return point >= 0 && point <= lastPoint() && squares[point] == square;
}

} // namespace lineup::app
