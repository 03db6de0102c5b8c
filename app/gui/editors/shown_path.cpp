#include "gui/editors/shown_path.h"

#include <algorithm>

namespace lineup::app {

ShownPath ShownPath::withMoveTo(Square square) const {
    if (squares.empty())
        return {.squares = {square}};

    ShownPath next = *this;
    next.step = step + 1;
    next.inspected.reset();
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
    // If the move after the failed one would go nowhere, the two become one.
    ShownPath mended = isPointOn(move + 1, square) ? withoutPoint(move) : withPointMoved(move, square);
    mended.inspected = move;
    return mended;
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

ShownPath ShownPath::cutAfter(int move) const {
    return {.squares = {squares.begin(), squares.begin() + move + 1}, .step = move};
}

ShownPath ShownPath::afterDrag(const BoardDrag& drag) const {
    if (!drag.to)
        return *this;
    const Square to = *drag.to;
    const int number = drag.handle.number;
    switch (drag.handle.type) {
    case DragHandle::Type::Arrow: return withMoveThrough(number, to);
    case DragHandle::Type::FreeSquare: return withMoveTo(drag.from).withMoveTo(to);
    case DragHandle::Type::Piece: return afterDraggingPiece(to);
    case DragHandle::Type::Blocker: return *this;
    case DragHandle::Type::Waypoint: break;
    }
    // The mouse draws the next move from the last point. The keys move that point like any other.
    if (drag.mouse && number == lastPoint())
        return ShownPath{.squares = squares, .step = number}.withMoveTo(to);
    return withPointMoved(number, to);
}

/// The piece stands where its impossible move starts, or else where the move in view ends.
ShownPath ShownPath::afterDraggingPiece(Square to) const {
    if (failedMove)
        return withFailedMoveTo(to);
    if (inspected && inspected != step)
        return withPointMoved(*inspected, to);
    return withMoveTo(to);
}

ShownPath ShownPath::changedTo(const std::vector<Square>& changed) const {
    constexpr int mostPointsInSmallChange = 2;
    ShownPath result{.squares = changed};
    result.step = std::max(0, result.lastPoint());

    // The two paths agree in their first `sameStart` points, and in the last `sameEnd` of the others.
    const auto start = std::ranges::mismatch(squares, changed);
    const auto end = std::mismatch(squares.rbegin(), std::reverse_iterator(start.in1), changed.rbegin(),
                                   std::reverse_iterator(start.in2));
    const auto sameStart = static_cast<int>(start.in1 - squares.begin());
    const auto sameEnd = static_cast<int>(end.first - squares.rbegin());
    const int longest = std::max(lastPoint(), result.lastPoint()) + 1;
    const bool isSmall = longest - sameStart - sameEnd <= mostPointsInSmallChange;
    // Undoing a cut shows where the cut was.
    const bool hasLongNewTail = !isSmall && lastPoint() > 0 && sameStart == lastPoint() + 1;
    if (hasLongNewTail)
        result.inspected = sameStart;
    if (!isSmall || sameEnd == 0)
        return result;

    const int growth = result.lastPoint() - lastPoint();
    result.step = step < sameStart ? step : std::max(0, step + growth);
    result.inspected = sameStart;
    return result;
}

bool ShownPath::isPointOn(int point, Square square) const {
    return point >= 0 && point <= lastPoint() && squares[point] == square;
}

} // namespace lineup::app
