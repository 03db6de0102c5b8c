#include "gui/drawing/path_marks.h"

#include "gui/drawing/illustrate.h"

#include <lineup/internal/board.h>

#include <map>
#include <set>

namespace lineup::app {
namespace {

std::set<int> movesWithArrows(const Path& path, const PathFocus& focus) {
    constexpr int movesBehind = 4;
    constexpr int movesAhead = 2;
    int first = 1;
    int last = path.moveCount();
    if (path.moveCount() > maxMovesAsArrows) {
        first = std::max(first, focus.inView - movesBehind);
        last = std::min(last, focus.inView + movesAhead);
    }
    std::set<int> moves;
    for (int move = first; move <= last; ++move)
        moves.insert(move);
    if (focus.marked && *focus.marked > 0)
        moves.insert(*focus.marked);
    return moves;
}

bool overlap(const BoardScene::Arrow& one, const BoardScene::Arrow& other) {
    const auto squaresUnder = [](const BoardScene::Arrow& arrow) {
        return between(arrow.from, arrow.to) | SquareSet{arrow.from, arrow.to};
    };
    return (squaresUnder(one) & squaresUnder(other)).size() >= 2;
}

/// The innermost lane in which the arrow overlaps none of the others, or the middle one if there is none.
int freeLane(const BoardScene::Arrow& arrow, const std::vector<BoardScene::Arrow>& others) {
    for (const int lane : {0, 1, -1, 2, -2}) {
        const auto isInTheWay = [&](const auto& other) {
            return other.lane == lane && overlap(arrow, other);
        };
        if (std::ranges::none_of(others, isInTheWay))
            return lane;
    }
    return 0;
}

std::vector<BoardScene::Arrow> arrowsFor(const Path& path, const std::set<int>& moves,
                                         const PathFocus& focus) {
    constexpr qreal opacityAhead = 0.65;
    std::vector<BoardScene::Arrow> arrows;
    for (const int move : moves) {
        BoardScene::Arrow arrow{.from = path.squares()[move - 1], .to = path.squares()[move], .number = move};
        arrow.lane = freeLane(arrow, arrows);
        if (move > focus.inView && move != focus.marked)
            arrow.opacity = opacityAhead;
        arrows.push_back(arrow);
    }
    return arrows;
}

Trace traceWithout(const Path& path, const std::set<int>& moves) {
    Trace trace{};
    for (int move = 1; move <= path.moveCount(); ++move) {
        const auto [earlier, later] = std::minmax(path.squares()[move - 1], path.squares()[move]);
        if (earlier != later && !moves.contains(move))
            trace.at(earlier.index()).insert(later);
    }
    return trace;
}

/// "2,5" for a square that is visited twice. If that is too long, only the visit that counts.
QString labelFor(const QList<int>& visits, int nearest) {
    constexpr int maxLength = 7;
    QStringList numbers;
    for (const int visit : visits)
        numbers << QString::number(visit);
    const QString all = numbers.join(',');
    return all.size() <= maxLength ? all : QString::number(nearest);
}

/// Both ends of each arrow are numbered, and so are the path's own ends and the current point.
std::vector<BoardScene::Waypoint> numberedPoints(const Path& path, const std::set<int>& moves,
                                                 const PathFocus& focus) {
    std::set<int> points{0, focus.current, path.moveCount()};
    for (const int move : moves)
        points.insert({move - 1, move});
    std::map<Square, QList<int>> visits;
    for (const int point : points)
        visits[path.squares()[point]] << point;

    std::vector<BoardScene::Waypoint> waypoints;
    for (const auto& [square, numbers] : visits) {
        const int nearest =
            std::ranges::min(numbers, {}, [&](int point) { return std::abs(point - focus.inView); });
        waypoints.push_back({
            .square = square,
            .number = nearest,
            .label = labelFor(numbers, nearest),
            .current = numbers.contains(focus.current),
            .inspected = nearest == focus.inView && focus.inView != focus.current,
        });
    }
    return waypoints;
}

/// Adds a dot for each visited square that has no number.
void addTracePoints(BoardScene& scene, const Path& path) {
    SquareSet marked;
    for (const auto& waypoint : scene.waypoints)
        marked.insert(waypoint.square);
    // Going outwards from the move in view finds the nearest visit to each square first.
    for (int distance = 0; distance <= path.moveCount() && marked != SquareSet::all(); ++distance) {
        for (const int point : {scene.inView - distance, scene.inView + distance}) {
            if (point < 0 || point > path.moveCount() || marked.contains(path.squares()[point]))
                continue;
            marked.insert(path.squares()[point]);
            scene.waypoints.push_back({.square = path.squares()[point], .number = point});
        }
    }
}

} // namespace

BoardScene marksOf(const Path& path, const PathFocus& focus) {
    const std::set<int> moves = movesWithArrows(path, focus);
    BoardScene scene{
        .arrows = arrowsFor(path, moves, focus),
        .trace = traceWithout(path, moves),
        .waypoints = numberedPoints(path, moves, focus),
        .inView = focus.inView,
    };
    addTracePoints(scene, path);
    return scene;
}

} // namespace lineup::app
