#include "presentation/chess_words.h"

#include "presentation/text.h"

#include <algorithm>

namespace lineup::app {
namespace {

QString whyNot(PathFault::Reason reason, Piece piece) {
    using enum PathFault::Reason;
    switch (reason) {
    case SameSquare: return Text::tr("Move %1, %2 to %3, goes nowhere");
    case PastLastRank: return Text::tr("Move %1, %2 to %3: the pawn has reached the end of the board");
    case Backwards: return Text::tr("Move %1, %2 to %3, goes backwards");
    case NotStraightAhead: return Text::tr("Move %1, %2 to %3, is not straight ahead");
    case NotAJump: return Text::tr("Move %1, %2 to %3, is not a knight’s jump");
    case NotDiagonal: return Text::tr("Move %1, %2 to %3, is not diagonal");
    case NotRankOrFile: return Text::tr("Move %1, %2 to %3, is not along a rank or a file");
    case NotALine: return Text::tr("Move %1, %2 to %3, is neither straight nor diagonal");
    case CannotStart:
    case TooFar: break;
    }
    return piece == Piece::King
               ? Text::tr("Move %1, %2 to %3, is longer than one square")
               : Text::tr("Move %1, %2 to %3, is too far: a pawn goes one square, or two from its home rank");
}

/// More squares than this are counted, and not named.
constexpr int maxNamedSquares = 3;

/// Whether the piece reaches all the targets from some square of an empty board.
bool isInRangeOfAll(Piece piece, SquareSet targets) {
    return std::ranges::any_of(SquareSet::all(),
                               [&](Square from) { return (targets - moves(piece, from)).empty(); });
}

QString describeClash(Piece piece, const HighlightsFault& clash) {
    const QStringList names = namesOf(clash.squares);
    switch (clash.reason) {
    case HighlightsFault::Reason::NowhereToStand:
        return Text::tr("Every square is lit, so it has nowhere to stand");
    case HighlightsFault::Reason::Gap:
        return Text::tr("To reach %1, it would have to cross an unlit square").arg(allOf(names));
    case HighlightsFault::Reason::OutOfReach: break;
    }
    if (isInRangeOfAll(piece, clash.squares))
        return Text::tr("To reach %1, it would have to stand on a lit square").arg(allOf(names));
    if (names.size() == 2)
        return Text::tr("Wherever it stands, it cannot reach both %1 and %2").arg(names[0], names[1]);
    return Text::tr("Wherever it stands, it cannot reach all of %1").arg(allOf(names));
}

/// A long list is cut, since the board shows them all.
QString someOf(SquareSet squares) {
    constexpr int maxInFull = 6;
    constexpr int keptIfCut = 4;
    QStringList names = namesOf(squares);
    if (names.size() > maxInFull) {
        names.resize(keptIfCut);
        names << Text::tr("%n more", nullptr, squares.size() - keptIfCut);
    }
    return anyOf(names);
}

QString whereItCouldStand(const Highlights& highlights, Piece piece, SquareSet origins) {
    if (highlights.lit.empty())
        return Text::tr("Could stand anywhere, if its own pieces block every move");
    // A queen with only a rook's or a bishop's moves surprises people.
    if (piece == Piece::Queen && prove(highlights, Piece::Rook).origins == origins)
        return Text::tr("Could stand on %1, if her own pieces block her diagonal moves").arg(someOf(origins));
    if (piece == Piece::Queen && prove(highlights, Piece::Bishop).origins == origins)
        return Text::tr("Could stand on %1, if her own pieces block her straight moves").arg(someOf(origins));
    return Text::tr("Could stand on %1").arg(someOf(origins));
}

/// For placements that all blame the same squares.
QString whereItComesNearest(SquareSet lit, Piece piece, const std::vector<Placement>& best) {
    SquareSet origins;
    SquareSet inRange;
    for (const Placement& placement : best) {
        origins.insert(placement.origin);
        inRange = inRange | moves(piece, placement.origin);
    }
    const SquareSet wrong = best.front().wrong;
    const QString where = someOf(origins);
    const QString squares = allOf(namesOf(wrong));
    if (wrong.size() > maxNamedSquares)
        return Text::tr("Nearest on %1, but %n square(s) do not match", nullptr, wrong.size()).arg(where);
    if (wrong == origins && wrong.size() == 1)
        return Text::tr("Nearest on %1, but a piece’s own square is never lit").arg(where);
    if ((wrong & lit).empty())
        return Text::tr("Nearest on %1, but then %2 would be lit too").arg(where, squares);
    if (!(wrong - lit).empty())
        return Text::tr("Nearest on %1, but %2 do not match").arg(where, squares);
    if ((wrong & (origins | inRange)).empty())
        return Text::tr("Nearest on %1, but from there it cannot reach %2").arg(where, squares);
    return Text::tr("Nearest on %1, but then %2 would not be lit").arg(where, squares);
}

} // namespace

QString nameOf(Piece piece) {
    switch (piece) {
    case Piece::WhitePawn: return Text::tr("White pawn");
    case Piece::BlackPawn: return Text::tr("Black pawn");
    case Piece::Knight: return Text::tr("Knight");
    case Piece::Bishop: return Text::tr("Bishop");
    case Piece::Rook: return Text::tr("Rook");
    case Piece::Queen: return Text::tr("Queen");
    case Piece::King: break;
    }
    return Text::tr("King");
}

QString reason(const Path& path, Piece piece) {
    const auto squares = path.squares();
    const auto fault = prove(path, piece).fault;
    if (fault && fault->move == 0)
        return Text::tr("Never stands on rank %1, so it cannot start on %2")
            .arg(squares[0].rank() + 1)
            .arg(nameOf(squares[0]));
    if (fault)
        return whyNot(fault->reason, piece)
            .arg(fault->move)
            .arg(nameOf(squares[fault->move - 1]), nameOf(squares[fault->move]));
    if (path.moveCount() == 0)
        return Text::tr("Can stand on %1").arg(nameOf(squares[0]));
    if (path.moveCount() == 1)
        return Text::tr("Can go from %1 to %2").arg(nameOf(squares[0]), nameOf(squares[1]));
    return path.moveCount() == 2 ? Text::tr("Can make both moves")
                                 : Text::tr("Can make all %n move(s)", nullptr, path.moveCount());
}

QString reason(const Highlights& highlights, Piece piece) {
    if (fits(highlights, piece))
        return whereItCouldStand(highlights, piece, prove(highlights, piece).origins);
    QString nearest = whereItComesNearest(highlights.lit, piece, nearestPlacements(highlights, piece));
    const std::optional<HighlightsFault> clash = clashBetweenPlacements(highlights, piece);
    if (!clash)
        return nearest;
    // If the one crossed square is out of reach together with another, the clash says it all.
    const bool isSimple = clash->toggle.size() == 1 && clash->reason == HighlightsFault::Reason::OutOfReach;
    if (isSimple || clash->reason == HighlightsFault::Reason::NowhereToStand)
        return describeClash(piece, *clash);
    return nearest + ". " + describeClash(piece, *clash);
}

QString describeNearest(const Highlights& highlights, Piece piece, const Placement& placement) {
    const SquareSet stray = (placement.wrong & highlights.lit) - SquareSet{placement.origin};
    const SquareSet missing = placement.wrong - highlights.lit;
    QStringList sentences{Text::tr("%1 comes nearest on %2.").arg(nameOf(piece), nameOf(placement.origin))};
    if (placement.wrong.contains(placement.origin))
        sentences << Text::tr("But a piece’s own square is never lit.");
    if (stray.size() > maxNamedSquares)
        sentences << Text::tr("From there it cannot reach the crossed squares.");
    else if (!stray.empty())
        sentences << Text::tr("From there it cannot reach %1.").arg(allOf(namesOf(stray)));
    if (missing.size() > maxNamedSquares)
        sentences << Text::tr("It could also go to the unlit squares with a plus.");
    else if (!missing.empty())
        sentences << Text::tr("It could also go to %1, where nothing is lit.").arg(allOf(namesOf(missing)));
    if (clashBetweenPlacements(highlights, piece))
        sentences << Text::tr("No other square does better.");
    return sentences.join(' ');
}

} // namespace lineup::app
