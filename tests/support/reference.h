#pragma once

#include <lineup/puzzle.h>

// The rules once more, written naively and forwards. It shares no logic with the core.
namespace lineup::reference {

bool canStart(Piece piece, Square square);
/// On an empty board.
bool canMove(Piece piece, Square from, Square to);
/// The first move that the piece cannot make, or 0 if it cannot start. Nothing if it walks the whole path.
std::optional<int> firstBadMove(Piece piece, std::span<const Square> squares);

SquareSet movesAmong(Piece piece, Square origin, SquareSet friends);
/// Every square from which some blockers give exactly the lit moves.
SquareSet origins(Piece piece, SquareSet lit);
/// Whether some unlit square reaches all the targets without crossing an unlit square.
bool reachesAll(Piece piece, SquareSet lit, SquareSet targets);
/// The fewest squares in which the moves from `origin`, among any blockers, can differ from the lit squares.
int fewestWrong(Piece piece, Square origin, SquareSet lit);
/// Every set of moves that the piece can have, the empty one included, sorted by their bits.
std::vector<std::uint64_t> everyMoveSet(Piece piece);

bool keepsRule(Collector collector, std::span<const Face> faces);
std::vector<Dice> everyView();

Answer answer(const Puzzle& puzzle);

} // namespace lineup::reference
