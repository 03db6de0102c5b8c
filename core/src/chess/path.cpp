#include "chess/lines.h"

#include <lineup/chess/path.h>

namespace lineup {
namespace {

using Reason = PathFault::Reason;

std::optional<int> firstImpossibleMove(const Path& path, Piece piece) {
    const auto squares = path.squares();
    if (!canStand(piece, squares.front()))
        return 0;
    for (int move = 1; move <= path.moveCount(); ++move) {
        if (!emptyBoardMoves(piece, squares[move - 1]).contains(squares[move]))
            return move;
    }
    return std::nullopt;
}

Reason whyPawnCannot(Piece pawn, Square from, Square to) {
    if (emptyBoardMoves(pawn, from).empty())
        return Reason::PastLastRank;
    const int forward = movePattern(pawn, from).steps.front().ranks;
    if ((to.rank() - from.rank()) * forward < 0)
        return Reason::Backwards;
    return to.file() == from.file() ? Reason::TooFar : Reason::NotStraightAhead;
}

Reason whyCannot(Piece piece, Square from, Square to) {
    if (from == to)
        return Reason::SameSquare;
    switch (piece) {
    case Piece::WhitePawn:
    case Piece::BlackPawn: return whyPawnCannot(piece, from, to);
    case Piece::Knight: return Reason::NotAJump;
    case Piece::Bishop: return Reason::NotDiagonal;
    case Piece::Rook: return Reason::NotRankOrFile;
    case Piece::Queen: return Reason::NotALine;
    case Piece::King: break;
    }
    return Reason::TooFar;
}

} // namespace

std::optional<Path> Path::through(std::vector<Square> squares) {
    if (squares.empty() || squares.size() > maxMoves + 1)
        return std::nullopt;
    Path path;
    path.m_squares = std::move(squares);
    return path;
}

bool fits(const Path& path, Piece piece) {
    return !firstImpossibleMove(path, piece);
}

PathProof prove(const Path& path, Piece piece) {
    const auto move = firstImpossibleMove(path, piece);
    if (!move)
        return {};
    if (*move == 0)
        return {PathFault{Reason::CannotStart, 0}};
    return {PathFault{whyCannot(piece, path.squares()[*move - 1], path.squares()[*move]), *move}};
}

} // namespace lineup
