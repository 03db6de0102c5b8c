#include "chess/lines.h"

#include <array>

namespace lineup {
namespace {

constexpr std::array<Step, 1> up{{{0, 1}}};
constexpr std::array<Step, 1> down{{{0, -1}}};
constexpr std::array<Step, 4> straight{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Step, 4> diagonal{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array<Step, 8> everyWay{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Step, 8> jumps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
constexpr int anyDistance = Square::perSide - 1;

constexpr std::array<std::string_view, 7> names{"white pawn", "black pawn", "knight", "bishop",
                                                "rook",       "queen",      "king"};

} // namespace

Gait gait(Piece piece, Square from) {
    switch (piece) {
    case Piece::WhitePawn: return {up, from.rank() == 1 ? 2 : 1};
    case Piece::BlackPawn: return {down, from.rank() == 6 ? 2 : 1};
    case Piece::Knight: return {jumps, 1};
    case Piece::Bishop: return {diagonal, anyDistance};
    case Piece::Rook: return {straight, anyDistance};
    case Piece::Queen: return {everyWay, anyDistance};
    case Piece::King: return {everyWay, 1};
    }
    return {};
}

std::string_view name(Piece piece) {
    return names.at(static_cast<std::size_t>(piece));
}

bool canStand(Piece piece, Square square) {
    if (piece == Piece::WhitePawn)
        return square.rank() != 0;
    return piece != Piece::BlackPawn || square.rank() != Square::perSide - 1;
}

SquareSet moves(Piece piece, Square from, SquareSet stops) {
    SquareSet targets;
    const auto [steps, range] = gait(piece, from);
    for (const Step step : steps) {
        followLine(from, step, range, [&](Square square) {
            targets.insert(square);
            return !stops.contains(square);
        });
    }
    return targets;
}

SquareSet freeMoves(Piece piece, Square from) {
    static const auto table = [] {
        std::array<std::array<SquareSet, Square::count>, names.size()> all;
        for (std::size_t row = 0; row < all.size(); ++row) {
            for (const Square square : SquareSet::all())
                all[row][square.index()] = moves(static_cast<Piece>(row), square);
        }
        return all;
    }();
    return table[static_cast<std::size_t>(piece)][from.index()];
}

} // namespace lineup
