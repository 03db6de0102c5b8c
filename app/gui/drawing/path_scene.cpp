#include "gui/drawing/illustrate.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

#include <lineup/internal/board.h>

#include <algorithm>
#include <map>

namespace lineup::app {
namespace {

/// The moves of a path that are drawn, and the opacity of each.
std::map<int, qreal> visibleMoves(const Path& path, int step) {
    constexpr int movesBehind = 8;
    constexpr int movesAhead = 2;
    const bool whole = path.moveCount() <= maxMovesDrawnWhole;
    const int first = whole ? 0 : std::max(0, step - movesBehind);
    const int last = whole ? path.moveCount() : std::min(path.moveCount(), step + movesAhead);
    std::map<int, qreal> opacities;
    for (int move = first; move <= step; ++move)
        opacities[move] = whole ? 1 : std::min(1.0, 1.2 - (0.12 * (step - move)));
    for (int move = step + 1; move <= last; ++move)
        opacities[move] = 0.35;
    return opacities;
}

void addWaypoints(BoardScene& scene, const Path& path, const std::map<int, qreal>& shown, int step) {
    std::map<Square, QList<int>> visits;
    for (const auto& entry : shown)
        visits[path.squares()[entry.first]] << entry.first;
    for (auto& [square, numbers] : visits) {
        const int nearest =
            std::ranges::min(numbers, {}, [&](int number) { return std::abs(number - step); });
        QStringList labels;
        for (const int number : numbers)
            labels << QString::number(number);
        constexpr int maxLabelLength = 7;
        const QString all = labels.join(',');
        scene.waypoints.push_back({
            .square = square,
            .number = nearest,
            .label = all.size() <= maxLabelLength ? all : QString::number(nearest),
            .opacity = shown.at(nearest),
            .current = nearest == step,
        });
    }
}

/// A move that is drawn in full, however far it is from the one in view.
struct MarkedMove {
    int number = 0;
    bool impossible = false;
};

/// Draws the moves around `step`.
BoardScene walkScene(const Path& path, int step, std::optional<MarkedMove> marked = {}) {
    const auto squares = path.squares();
    std::map<int, qreal> shown = visibleMoves(path, step);
    if (marked) {
        shown[marked->number] = 1;
        shown[std::max(0, marked->number - 1)] = 1;
    }

    BoardScene scene{.inView = step};
    addWaypoints(scene, path, shown, step);
    SquareSet waypoints;
    for (const auto& waypoint : scene.waypoints)
        waypoints.insert(waypoint.square);
    for (const auto& [move, opacity] : shown) {
        if (!shown.contains(move - 1))
            continue;
        const Square from = squares[move - 1];
        const Square to = squares[move];
        const bool retraces = std::ranges::any_of(
            scene.arrows, [&](const auto& other) { return other.from == to && other.to == from; });
        const bool fails = marked && marked->impossible && marked->number == move;
        // A failed move of one square curves, so that it is long enough to see.
        const bool bent = retraces || (fails && moves(Piece::King, from).contains(to)) ||
                          !(between(from, to) & waypoints).empty();
        scene.arrows.push_back(
            {.from = from, .to = to, .number = move, .opacity = opacity, .bent = bent, .impossible = fails});
    }
    return scene;
}

void standPiece(BoardScene& scene, Piece piece, Square square) {
    scene.pieces.push_back({square, piece});
    scene.dots = moves(piece, square);
}

Illustration hint(const Path& path, Piece piece, int step) {
    const auto fault = prove(path, piece).fault;
    const int move = fault ? fault->move : path.moveCount();
    const Square from = path.squares()[std::max(0, move - 1)];
    const Square to = path.squares()[move];
    BoardScene scene = walkScene(path, step, MarkedMove{.number = move});
    scene.hints = {from, to};
    if (move == 0)
        return {scene, Text::tr("%1: can it stand on %2?").arg(nameOf(piece), nameOf(to))};
    return {scene, Text::tr("%1: can it make move %2, from %3 to %4?")
                       .arg(nameOf(piece), QString::number(move), nameOf(from), nameOf(to))};
}

Illustration proof(const Path& path, Piece piece, int step) {
    const auto squares = path.squares();
    const auto fault = prove(path, piece).fault;
    if (!fault) {
        BoardScene scene = walkScene(path, step);
        standPiece(scene, piece, squares[step]);
        const QString caption = scene.dots.empty() ? Text::tr("%1 on %2. It has no move from here.")
                                                   : Text::tr("%1 on %2. Dots show its next moves.");
        return {scene, caption.arg(nameOf(piece), nameOf(squares[step]))};
    }

    BoardScene scene = walkScene(path, step, MarkedMove{.number = fault->move, .impossible = true});
    scene.faults = {squares[fault->move]};
    if (fault->move == 0)
        return {scene, Text::tr("%1: it can never stand on %2.").arg(nameOf(piece), nameOf(squares[0]))};
    standPiece(scene, piece, squares[fault->move - 1]);
    const QString caption = scene.dots.empty()
                                ? Text::tr("%1: move %2 is impossible. It has none from %3.")
                                : Text::tr("%1: move %2 is impossible. Dots show its moves from %3.");
    return {scene,
            caption.arg(nameOf(piece), QString::number(fault->move), nameOf(squares[fault->move - 1]))};
}

} // namespace

Illustration illustrate(const Path& path, const Viewpoint& viewpoint) {
    const int step = std::clamp(viewpoint.step.value_or(path.moveCount()), 0, path.moveCount());
    Illustration result;
    if (!viewpoint.candidate)
        result.scene = walkScene(path, step);
    else if (viewpoint.hintOnly)
        result = hint(path, Path::candidates.at(*viewpoint.candidate), step);
    else
        result = proof(path, Path::candidates.at(*viewpoint.candidate), step);
    std::get<BoardScene>(result.scene).flipped = viewpoint.flipped;
    return result;
}

} // namespace lineup::app
