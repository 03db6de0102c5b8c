#include "gui/drawing/illustrate.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// A pawn or, on the two ranks where no pawn can be, a knight or a bishop, whichever differs from `piece`.
Piece blockerOn(Square square, Piece piece) {
    if (canStand(Piece::WhitePawn, square) && canStand(Piece::BlackPawn, square))
        return Piece::BlackPawn;
    return piece == Piece::Knight ? Piece::Bishop : Piece::Knight;
}

/// Puts the piece on the board with every blocker that it needs to have exactly the placement's moves.
void standPiece(BoardScene& scene, Piece piece, const Placement& placement) {
    for (const Square square : blockers({placement.moves}, piece, placement.origin))
        scene.pieces.push_back({square, blockerOn(square, piece), BoardScene::PieceRole::Blocker});
    scene.pieces.push_back({placement.origin, piece});
}

// Each of the next three adds its marks to the scene, and returns the caption.

/// The hint is the same whether or not the piece fits.
QString showHint(BoardScene& scene, Piece piece, const Placement& placement) {
    scene.hints = {placement.origin};
    return Text::tr("%1: imagine it on %2. Where could it go?").arg(nameOf(piece), nameOf(placement.origin));
}

QString showFit(BoardScene& scene, Piece piece, const Placement& placement) {
    standPiece(scene, piece, placement);
    // With nothing lit, every square would be marked.
    if (!scene.lit.empty())
        scene.places = prove(Highlights{scene.lit}, piece).origins - SquareSet{placement.origin};
    const bool isBlocked = scene.pieces.size() > 1;
    const QString sentence = isBlocked
                                 ? Text::tr("%1 on %2. The small pieces are its own, and block its way.")
                                 : Text::tr("%1 on %2 has exactly these moves.");
    QString caption = sentence.arg(nameOf(piece), nameOf(placement.origin));
    if (!scene.places.empty())
        caption += ' ' + Text::tr("Green corners mark its other places.");
    return caption;
}

QString showMiss(BoardScene& scene, Piece piece, const Placement& placement) {
    standPiece(scene, piece, placement);
    scene.faults = placement.wrong & scene.lit;
    scene.missing = placement.wrong - scene.lit;
    QString caption = describeNearest({scene.lit}, piece, placement);
    if (scene.pieces.size() > 1)
        caption += ' ' + Text::tr("Small pieces are blockers.");
    return caption;
}

} // namespace

Placement placementInView(const Highlights& highlights, const Viewpoint& viewpoint) {
    const Piece piece = Highlights::candidates.at(viewpoint.candidate.value());
    const std::vector<Placement> best = nearestPlacements(highlights, piece);
    const auto chosen = std::ranges::find(best, viewpoint.place, &Placement::origin);
    return chosen == best.end() ? best.front() : *chosen;
}

Illustration illustrate(const Highlights& highlights, const Viewpoint& viewpoint) {
    BoardScene scene{.flipped = viewpoint.flipped, .lit = highlights.lit};
    if (!viewpoint.candidate)
        return {scene};
    const Piece piece = Highlights::candidates.at(*viewpoint.candidate);
    const Placement placement = placementInView(highlights, viewpoint);
    QString caption;
    if (viewpoint.hintOnly)
        caption = showHint(scene, piece, placement);
    else if (placement.wrong.empty())
        caption = showFit(scene, piece, placement);
    else
        caption = showMiss(scene, piece, placement);
    return {scene, caption};
}

} // namespace lineup::app
