#include "chess/lines.h"

#include <lineup/internal/table.h>

namespace lineup {
namespace {

constexpr std::array<Step, 1> up{{{0, 1}}};
constexpr std::array<Step, 1> down{{{0, -1}}};
constexpr std::array<Step, 4> straight{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Step, 4> diagonal{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array<Step, 8> allDirections{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Step, 8> jumps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
constexpr int anyDistance = Square::perSide - 1;

constexpr Table<allPieces, std::string_view> names{{{Piece::WhitePawn, "white pawn"},
                                                    {Piece::BlackPawn, "black pawn"},
                                                    {Piece::Knight, "knight"},
                                                    {Piece::Bishop, "bishop"},
                                                    {Piece::Rook, "rook"},
                                                    {Piece::Queen, "queen"},
                                                    {Piece::King, "king"}}};

} // namespace

MovePattern movePattern(Piece piece, Square from) {
    switch (piece) {
    case Piece::WhitePawn: return {up, from.rank() == 1 ? 2 : 1};
    case Piece::BlackPawn: return {down, from.rank() == 6 ? 2 : 1};
    case Piece::Knight: return {jumps, 1};
    case Piece::Bishop: return {diagonal, anyDistance};
    case Piece::Rook: return {straight, anyDistance};
    case Piece::Queen: return {allDirections, anyDistance};
    case Piece::King: return {allDirections, 1};
    }
    return {};
}

std::string_view name(Piece piece) {
    return names[piece];
}

bool canStand(Piece piece, Square square) {
    if (piece == Piece::WhitePawn)
        return square.rank() != 0;
    return piece != Piece::BlackPawn || square.rank() != Square::perSide - 1;
}

SquareSet moves(Piece piece, Square from, SquareSet stops) {
    SquareSet targets;
    const auto [steps, range] = movePattern(piece, from);
    for (const Step step : steps) {
        followLine(from, step, range, [&](Square square) {
            targets.insert(square);
            return !stops.contains(square);
        });
    }
    return targets;
}

SquareSet emptyBoardMoves(Piece piece, Square from) {
    using FromEverySquare = std::array<SquareSet, Square::count>;
    static const Table<allPieces, FromEverySquare> table([](Piece mover) {
        FromEverySquare row;
        for (const Square square : SquareSet::all())
            row[square.index()] = moves(mover, square);
        return row;
    });
    return table[piece][from.index()];
}

SquareSet between(Square from, Square to) {
    for (const Piece slider : {Piece::Rook, Piece::Bishop}) {
        if (emptyBoardMoves(slider, from).contains(to))
            return moves(slider, from, {to}) & moves(slider, to, {from});
    }
    return {};
}

} // namespace lineup
