#include "gui/drawing/illustrate.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// A pawn or, on the two ranks where no pawn can be, an officer that is not the piece in question.
Piece blockerOn(Square square, Piece piece) {
    if (canStand(Piece::WhitePawn, square) && canStand(Piece::BlackPawn, square))
        return Piece::BlackPawn;
    return piece == Piece::Knight ? Piece::Bishop : Piece::Knight;
}

QString showHint(BoardScene& scene, Piece piece, const HighlightsProof& proof) {
    if (proof.fault && proof.fault->squares.empty())
        return Text::tr("%1: the piece stood on an unlit square. Is there one?").arg(nameOf(piece));
    scene.spotlights = proof.fault ? proof.fault->squares : SquareSet{*proof.origins.begin()};
    const QString sentence = proof.fault ? Text::tr("%1: look at %2. Where would it have to stand?")
                                         : Text::tr("%1: imagine it on %2. Which squares could it reach?");
    return sentence.arg(nameOf(piece), allOf(namesOf(scene.spotlights)));
}

QString showOrigin(BoardScene& scene, const Highlights& highlights, Piece piece, SquareSet origins,
                   int step) {
    const Square origin = *std::ranges::next(origins.begin(), step % origins.size());
    const SquareSet inTheWay = blockers(highlights, piece, origin);
    scene.rings = origins;
    for (const Square square : inTheWay)
        scene.figures.push_back({square, blockerOn(square, piece), true});
    scene.figures.push_back({origin, piece});
    const QString caption =
        inTheWay.empty()
            ? Text::tr("%1 on %2 has exactly these moves.")
            : Text::tr("%1 on %2, with the pale pieces of its own side in the way, has exactly these moves.");
    return caption.arg(nameOf(piece), nameOf(origin)) + ' ' +
           Text::tr("Rings mark every place where it could stand.");
}

QString showFault(BoardScene& scene, Piece piece, const HighlightsFault& fault) {
    scene.faults = fault.squares;
    scene.toggles = fault.toggle;
    QString caption = Text::tr("%1: no place reaches all the crossed squares.");
    if (fault.squares.size() < 2)
        caption = fault.squares.empty() ? Text::tr("%1: there is no unlit square to stand on.")
                                        : Text::tr("%1: no place reaches the crossed square.");
    return caption.arg(nameOf(piece)) + ' ' + Text::tr("The dotted frames show the nearest match.") + ' ' +
           describeToggle(scene.lit, fault.toggle);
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
        else if (proof.fault)
            caption = showFault(scene, piece, *proof.fault);
        else
            caption = showOrigin(scene, highlights, piece, proof.origins, viewpoint.step.value_or(0));
    }
    return {scene, caption};
}

} // namespace lineup::app
