#include "gui/editors/shown_path.h"

namespace lineup::app {
namespace {

/// A point is not put straight after one on the same square, since that move would go nowhere.
ShownPath withPointAfter(ShownPath path, int point, Square square) {
    if (path.squares[point] != square && std::ssize(path.squares) <= Path::maxMoves) {
        path.squares.insert(path.squares.begin() + point + 1, square);
        path.step += point < path.step ? 1 : 0;
    }
    return path;
}

} // namespace

ShownPath ShownPath::withMoveTo(Square square) const {
    if (squares.empty())
        return {{square}};
    if (step + 1 < std::ssize(squares) && squares[step + 1] == square)
        return {squares, step + 1, failedMove};
    ShownPath longer = withPointAfter(*this, step, square);
    longer.step += longer.squares.size() > squares.size() ? 1 : 0;
    return longer;
}

ShownPath ShownPath::withFailedMoveTo(Square square) const {
    const int move = failedMove.value();
    if (square == squares[move - 1])
        return *this;
    if (move + 1 < std::ssize(squares) && square == squares[move + 1])
        return without(move);
    ShownPath mended = *this;
    mended.squares[move] = square;
    return mended;
}

ShownPath ShownPath::without(int point) const {
    ShownPath shorter = *this;
    shorter.squares.erase(shorter.squares.begin() + point);
    shorter.step = std::max(0, step - (point <= step ? 1 : 0));
    return shorter;
}

ShownPath ShownPath::cutAtStep() const {
    return {{squares.begin(), squares.begin() + step + 1}, step};
}

ShownPath ShownPath::afterDrag(const BoardDrag& drag, Square to) const {
    const DragHandle handle = drag.handle;
    // A drag of the mouse from the last point draws the next move.
    if (drag.mouse && handle.type == DragHandle::Type::Waypoint && handle.number + 1 == std::ssize(squares))
        return ShownPath{squares, handle.number}.withMoveTo(to);
    const bool drawsMove = handle.type == DragHandle::Type::FreeSquare ||
                           (handle.type == DragHandle::Type::Piece && !failedMove);
    if (drawsMove)
        return withMoveTo(drag.from).withMoveTo(to);
    if (handle.type == DragHandle::Type::Piece)
        return withFailedMoveTo(to);
    if (handle.type == DragHandle::Type::Arrow)
        return to == squares[handle.number] ? *this : withPointAfter(*this, handle.number - 1, to);
    ShownPath moved = *this;
    moved.squares[handle.number] = to;
    return moved;
}

} // namespace lineup::app
