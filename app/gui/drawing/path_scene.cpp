#include "gui/drawing/illustrate.h"
#include "gui/drawing/path_marks.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

#include <lineup/internal/move_verdicts.h>

namespace lineup::app {
namespace {

PathFocus focusOf(const Path& path, const Viewpoint& viewpoint) {
    const int last = path.moveCount();
    const int current = std::clamp(viewpoint.step.value_or(last), 0, last);
    return {.current = current, .inView = std::clamp(viewpoint.inspected.value_or(current), 0, last)};
}

Illustration hint(const Path& path, Piece piece, PathFocus focus) {
    const std::optional<PathFault> fault = prove(path, piece).fault;
    const int move = fault ? fault->move : path.moveCount();
    const Square from = path.squares()[std::max(0, move - 1)];
    const Square to = path.squares()[move];
    focus.marked = move;
    BoardScene scene = marksOf(path, focus);
    scene.hints = {from, to};
    if (move == 0)
        return {scene, Text::tr("%1: can it stand on %2?").arg(nameOf(piece), nameOf(to))};
    return {scene, Text::tr("%1: can it make move %2, from %3 to %4?")
                       .arg(nameOf(piece), QString::number(move), nameOf(from), nameOf(to))};
}

// Each of the next three puts the piece and its marks into the scene, and returns the caption.

QString showImpossibleMove(BoardScene& scene, const Path& path, Piece piece, PathFault fault) {
    const Square from = path.squares()[std::max(0, fault.move - 1)];
    if (fault.reason == PathFault::Reason::CannotStart) {
        scene.faults = {from};
        return Text::tr("%1: it can never stand on %2.").arg(nameOf(piece), nameOf(from));
    }
    scene.faults = {path.squares()[fault.move]};
    scene.pieces.push_back({from, piece});
    scene.dots = moves(piece, from);
    const QString caption = scene.dots.empty()
                                ? Text::tr("%1: move %2 is impossible. It has no move from %3.")
                                : Text::tr("%1: move %2 is impossible. Dots show its moves from %3.");
    return caption.arg(nameOf(piece), QString::number(fault.move), nameOf(from));
}

QString showPossibleMove(BoardScene& scene, const Path& path, Piece piece, int move) {
    const Square to = path.squares()[move];
    scene.pieces.push_back({to, piece});
    QString caption = Text::tr("%1 can start on %2.").arg(nameOf(piece), nameOf(to));
    if (move > 0)
        caption =
            Text::tr("%1 can make move %2, from %3 to %4.")
                .arg(nameOf(piece), QString::number(move), nameOf(path.squares()[move - 1]), nameOf(to));
    const std::optional<PathFault> fault = prove(path, piece).fault;
    if (!fault)
        return caption;
    if (fault->move == 0)
        return caption + ' ' + Text::tr("But it cannot stand on the starting square.");
    return caption + ' ' + Text::tr("But it cannot make move %1.").arg(fault->move);
}

QString showNextMoves(BoardScene& scene, Piece piece, Square square) {
    scene.pieces.push_back({square, piece});
    scene.dots = moves(piece, square);
    const QString caption = scene.dots.empty() ? Text::tr("%1 on %2. It has no move from here.")
                                               : Text::tr("%1 on %2. Dots show its next moves.");
    return caption.arg(nameOf(piece), nameOf(square));
}

Illustration proof(const Path& path, Piece piece, PathFocus focus, std::optional<PathFault> fault) {
    if (fault)
        focus.marked = fault->move;
    BoardScene scene = marksOf(path, focus);
    for (BoardScene::Arrow& arrow : scene.arrows)
        arrow.impossible = faultAt(path, piece, arrow.number).has_value();

    QString caption;
    if (fault)
        caption = showImpossibleMove(scene, path, piece, *fault);
    else if (focus.inView == focus.current && fits(path, piece))
        caption = showNextMoves(scene, piece, path.squares()[focus.current]);
    else
        caption = showPossibleMove(scene, path, piece, focus.inView);
    return {scene, caption};
}

} // namespace

std::optional<PathFault> faultInView(const Path& path, const Viewpoint& viewpoint) {
    if (!viewpoint.candidate || viewpoint.hintOnly)
        return std::nullopt;
    const Piece piece = Path::candidates.at(*viewpoint.candidate);
    if (viewpoint.inspected)
        return faultAt(path, piece, focusOf(path, viewpoint).inView);
    return prove(path, piece).fault;
}

Illustration illustrate(const Path& path, const Viewpoint& viewpoint) {
    const PathFocus focus = focusOf(path, viewpoint);
    Illustration result;
    if (!viewpoint.candidate)
        result.scene = marksOf(path, focus);
    else if (viewpoint.hintOnly)
        result = hint(path, Path::candidates.at(*viewpoint.candidate), focus);
    else
        result = proof(path, Path::candidates.at(*viewpoint.candidate), focus, faultInView(path, viewpoint));
    std::get<BoardScene>(result.scene).flipped = viewpoint.flipped;
    return result;
}

} // namespace lineup::app
