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

QString showHint(BoardScene& scene, Piece piece, const HighlightsProof& proof) {
    if (proof.fault && proof.fault->squares.empty())
        return Text::tr("%1: is there an unlit square to stand on?").arg(nameOf(piece));
    scene.hints = proof.fault ? proof.fault->squares : SquareSet{*proof.origins.begin()};
    const QString sentence = proof.fault ? Text::tr("%1: from where would it reach %2?")
                                         : Text::tr("%1: imagine it on %2. Where could it go?");
    return sentence.arg(nameOf(piece), allOf(namesOf(scene.hints)));
}

QString showOrigin(BoardScene& scene, const Highlights& highlights, Piece piece, SquareSet origins,
                   int step) {
    const Square origin = *std::ranges::next(origins.begin(), step % origins.size());
    const SquareSet inTheWay = blockers(highlights, piece, origin);
    // With nothing lit, every square would have a ring.
    scene.rings = highlights.lit.empty() ? SquareSet() : origins - SquareSet{origin};
    for (const Square square : inTheWay - scene.rings)
        scene.pieces.push_back({square, blockerOn(square, piece), true});
    scene.pieces.push_back({origin, piece});
    const QString caption = inTheWay.empty() ? Text::tr("%1 on %2 has exactly these moves.")
                                             : Text::tr("%1 on %2. Its own pieces block the other ways.");
    return caption.arg(nameOf(piece), nameOf(origin));
}

QString showFault(BoardScene& scene, Piece piece, const HighlightsFault& fault) {
    scene.faults = fault.squares;
    if (fault.squares.empty())
        return Text::tr("%1: there is no unlit square to stand on.").arg(nameOf(piece));
    return (fault.squares.size() == 1 ? Text::tr("%1: no place reaches the crossed square.")
                                      : Text::tr("%1: no place reaches all the crossed squares."))
        .arg(nameOf(piece));
}

QString showNearest(BoardScene& scene, Piece piece, SquareSet toggle) {
    QString caption = describeToggle(scene.lit, toggle);
    scene.lit = scene.lit ^ toggle;
    const SquareSet origins = prove(Highlights{scene.lit}, piece).origins;
    const Square origin = *((origins - toggle).empty() ? origins : origins - toggle).begin();
    scene.toggles = toggle - SquareSet{origin};
    scene.pieces.push_back({origin, piece});
    return caption;
}

} // namespace

Illustration illustrate(const Highlights& highlights, const Viewpoint& viewpoint) {
    BoardScene scene{.flipped = viewpoint.flipped, .lit = highlights.lit};
    QString caption;
    if (viewpoint.candidate) {
        const Piece piece = Highlights::candidates.at(*viewpoint.candidate);
        const HighlightsProof proof = prove(highlights, piece);
        if (viewpoint.hintOnly)
            caption = showHint(scene, piece, proof);
        else if (proof.fault && viewpoint.nearest)
            caption = showNearest(scene, piece, proof.fault->toggle);
        else if (proof.fault)
            caption = showFault(scene, piece, *proof.fault);
        else
            caption = showOrigin(scene, highlights, piece, proof.origins, viewpoint.step.value_or(0));
    }
    return {scene, caption};
}

} // namespace lineup::app
