#include "chess/lines.h"

#include <lineup/internal/move_verdicts.h>

namespace lineup {
namespace {

using Reason = PathFault::Reason;

bool canMake(const Path& path, Piece piece, int move) {
    const auto squares = path.squares();
    if (move == 0)
        return canStand(piece, squares.front());
    const Square from = squares[move - 1];
    return canStand(piece, from) && emptyBoardMoves(piece, from).contains(squares[move]);
}

std::optional<int> firstImpossibleMove(const Path& path, Piece piece) {
    for (int move = 0; move <= path.moveCount(); ++move) {
        if (!canMake(path, piece, move))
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
    return {faultAt(path, piece, *move)};
}

std::optional<PathFault> faultAt(const Path& path, Piece piece, int move) {
    if (canMake(path, piece, move))
        return std::nullopt;
    const auto squares = path.squares();
    if (move == 0 || !canStand(piece, squares[move - 1]))
        return PathFault{Reason::CannotStart, move};
    return PathFault{whyCannot(piece, squares[move - 1], squares[move]), move};
}

std::vector<bool> moveVerdicts(const Path& path, Piece piece) {
    std::vector<bool> verdicts(path.squares().size());
    for (int move = 0; move <= path.moveCount(); ++move)
        verdicts[move] = canMake(path, piece, move);
    return verdicts;
}

} // namespace lineup
