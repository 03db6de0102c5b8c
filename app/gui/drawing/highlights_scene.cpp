#include "gui/drawing/illustrate.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

#include <lineup/internal/board.h>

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

/// Puts the piece on the board with every blocker that it needs, so that its moves are exactly the lit
/// squares.
void standOn(BoardScene& scene, Piece piece, Square origin) {
    for (const Square square : blockers({scene.lit}, piece, origin))
        scene.pieces.push_back({square, blockerOn(square, piece), BoardScene::PieceRole::Blocker});
    scene.pieces.push_back({origin, piece});
}

QString showOrigin(BoardScene& scene, Piece piece, SquareSet origins, int step) {
    const Square origin = *std::ranges::next(origins.begin(), step % origins.size());
    standOn(scene, piece, origin);
    // With nothing lit, every square would be marked.
    scene.places = scene.lit.empty() ? SquareSet() : origins - SquareSet{origin};
    const bool isBlocked = scene.pieces.size() > 1;
    const QString caption = isBlocked ? Text::tr("%1 on %2. Its own pieces block the other ways.")
                                      : Text::tr("%1 on %2 has exactly these moves.");
    return caption.arg(nameOf(piece), nameOf(origin));
}

/// What goes wrong when a piece on one unlit square tries to reach some lit ones.
struct Attempt {
    Square origin;
    SquareSet outOfReach;
    SquareSet gaps{}; ///< The unlit squares on its way to the others.
};

/// The attempt that comes nearest to reaching all the targets.
Attempt bestAttempt(SquareSet lit, Piece piece, SquareSet targets) {
    std::vector<Attempt> attempts;
    for (const Square origin : ~lit) {
        Attempt attempt{origin, targets - moves(piece, origin)};
        for (const Square target : targets - attempt.outOfReach)
            attempt.gaps = attempt.gaps | (between(origin, target) - lit);
        attempts.push_back(attempt);
    }
    return std::ranges::min(attempts, {}, [&](const Attempt& attempt) {
        int distance = 0;
        for (const Square target : targets)
            distance += std::abs(target.file() - attempt.origin.file()) +
                        std::abs(target.rank() - attempt.origin.rank());
        return std::tuple(attempt.outOfReach.size(), attempt.gaps.size(), distance);
    });
}

QString showFault(BoardScene& scene, Piece piece, const HighlightsFault& fault) {
    // People often light the square that the piece itself stands on.
    const SquareSet ownSquare = fault.toggle & prove(Highlights{scene.lit - fault.toggle}, piece).origins;
    if (fault.toggle.size() == 1 && !ownSquare.empty() && scene.lit.size() > 2) {
        scene.faults = ownSquare;
        scene.pieces.push_back({*ownSquare.begin(), piece, BoardScene::PieceRole::Tried});
        return Text::tr("%1 would fit on %2, but a piece’s own square is never lit.")
            .arg(nameOf(piece), nameOf(*ownSquare.begin()));
    }
    const SquareSet targets = fault.squares;
    if (targets.empty())
        return Text::tr("%1: there is no unlit square to stand on.").arg(nameOf(piece));
    if (targets.size() == 1) {
        scene.faults = targets;
        return Text::tr("%1: no place reaches the crossed square.").arg(nameOf(piece));
    }
    const auto [origin, outOfReach, gaps] = bestAttempt(scene.lit, piece, targets);
    scene.pieces.push_back({origin, piece, BoardScene::PieceRole::Tried});
    scene.faults = outOfReach | gaps;
    for (const Square target : targets) {
        const bool fails = outOfReach.contains(target) || !(between(origin, target) & gaps).empty();
        const bool passesTarget = !(between(origin, target) & targets).empty();
        scene.arrows.push_back({.from = origin,
                                .to = target,
                                .bent = passesTarget && outOfReach.contains(target),
                                .impossible = fails});
    }
    if (outOfReach.empty())
        return Text::tr("%1 on %2 would have to cross %3, where nothing is lit.")
            .arg(nameOf(piece), nameOf(origin), allOf(namesOf(gaps)));
    return Text::tr("%1 on %2 reaches %3, but not %4.")
        .arg(nameOf(piece), nameOf(origin), allOf(namesOf(targets - outOfReach)), allOf(namesOf(outOfReach)));
}

QString showNearest(BoardScene& scene, Piece piece, SquareSet toggle) {
    QString caption = describeToggle(scene.lit, toggle);
    scene.lit = scene.lit ^ toggle;
    scene.toggles = toggle;
    standOn(scene, piece, *prove(Highlights{scene.lit}, piece).origins.begin());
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
            caption = showOrigin(scene, piece, proof.origins, viewpoint.step.value_or(0));
    }
    return {scene, caption};
}

} // namespace lineup::app
