#include "presentation/chess_words.h"

#include "presentation/text.h"

namespace lineup::app {
namespace {

QString whyNot(PathFault::Reason reason, Piece piece) {
    using enum PathFault::Reason;
    switch (reason) {
    case SameSquare: return Text::tr("Move %1, %2 to %3, goes nowhere");
    case PastLastRank: return Text::tr("Move %1, %2 to %3, starts where a pawn must stop");
    case Backwards: return Text::tr("Move %1, %2 to %3, goes backwards");
    case NotStraightAhead: return Text::tr("Move %1, %2 to %3, is not straight ahead");
    case NotAJump: return Text::tr("Move %1, %2 to %3, is not a knight’s jump");
    case NotDiagonal: return Text::tr("Move %1, %2 to %3, is not diagonal");
    case NotRankOrFile: return Text::tr("Move %1, %2 to %3, leaves both rank and file");
    case NotALine: return Text::tr("Move %1, %2 to %3, is neither straight nor diagonal");
    case CannotStart:
    case TooFar: break;
    }
    return piece == Piece::King ? Text::tr("Move %1, %2 to %3, is longer than one square")
                                : Text::tr("Move %1, %2 to %3, is too long for a pawn there");
}

QString outOfReach(Piece piece) {
    switch (piece) {
    case Piece::Bishop: return Text::tr("No unlit square is on a diagonal with %1");
    case Piece::King: return Text::tr("No unlit square touches %1");
    case Piece::Knight: return Text::tr("No unlit square is one jump from %1");
    case Piece::Rook: return Text::tr("No unlit square shares a rank or file with %1");
    default: return Text::tr("No unlit square is in line with %1");
    }
}

QString everyOne(SquareSet squares) {
    const QStringList names = namesOf(squares);
    if (names.size() == 2)
        return Text::tr("both %1 and %2").arg(names[0], names[1]);
    if (names.size() == 1)
        return Text::tr("the square %1").arg(names.front());
    return Text::tr("all of %1").arg(allOf(names));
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
        return Text::tr("Could stand on %1, if her own pieces block the diagonals").arg(someOf(origins));
    if (piece == Piece::Queen && prove(highlights, Piece::Bishop).origins == origins)
        return Text::tr("Could stand on %1, if her own pieces block the rank and file").arg(someOf(origins));
    return Text::tr("Could stand on %1").arg(someOf(origins));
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
    const auto [origins, fault] = prove(highlights, piece);
    if (!fault)
        return whereItCouldStand(highlights, piece, origins);
    const QString squares = allOf(namesOf(fault->squares));
    switch (fault->reason) {
    case HighlightsFault::Reason::NowhereToStand:
        return Text::tr("Every square is lit, so it has nowhere to stand");
    case HighlightsFault::Reason::Gap:
        return Text::tr("To reach %1, it would have to cross an unlit square").arg(squares);
    case HighlightsFault::Reason::OutOfReach: break;
    }
    return outOfReach(piece).arg(everyOne(fault->squares));
}

QString describeToggle(SquareSet lit, SquareSet toggle) {
    constexpr int maxNamed = 3;
    if (toggle.size() > maxNamed)
        return Text::tr("Switch %n square(s), and it fits.", nullptr, toggle.size());
    const QString on = allOf(namesOf(toggle - lit));
    const QString off = allOf(namesOf(toggle & lit));
    if (off.isEmpty())
        return Text::tr("Switch on %1, and it fits.").arg(on);
    if (on.isEmpty())
        return Text::tr("Switch off %1, and it fits.").arg(off);
    return Text::tr("Switch on %1, switch off %2, and it fits.").arg(on, off);
}

} // namespace lineup::app
