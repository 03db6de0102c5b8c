#include "chess/lines.h"
#include "generate/recipes.h"

#include <lineup/internal/validate.h>

#include <algorithm>

namespace lineup {
namespace {

using enum Piece;
using Squares = std::vector<Square>;

constexpr std::array nonPawns{Knight, Bishop, Rook, Queen, King};

Path pathOf(Squares squares) {
    return Path::through(std::move(squares)).value();
}
Squares squaresOf(const Puzzle& puzzle) {
    const auto squares = std::get<Path>(puzzle).squares();
    return {squares.begin(), squares.end()};
}
SquareSet anyPieceMoves(Square from) {
    return emptyBoardMoves(Queen, from) | emptyBoardMoves(Knight, from);
}

/// Up to `length` moves that both pieces can make.
Squares randomWalk(Random& random, Piece piece, Piece otherPiece, int length) {
    Squares squares{random.pick(SquareSet::all())};
    for (int i = 0; i < length; ++i) {
        const SquareSet targets =
            emptyBoardMoves(piece, squares.back()) & emptyBoardMoves(otherPiece, squares.back());
        if (targets.empty())
            break;
        squares.push_back(random.pick(targets));
    }
    return squares;
}

/// Moves that two pieces can both make, and then one move that rules out the first piece.
Squares decidedByLastMove(Random& random, int length) {
    constexpr std::array<std::pair<Piece, Piece>, 5> pairs{
        {{King, Rook}, {King, Bishop}, {King, Queen}, {Rook, Queen}, {Bishop, Queen}}};
    const auto [piece, otherPiece] = random.pick(pairs);
    Squares squares = randomWalk(random, piece, otherPiece, length - 1);
    squares.push_back(
        random.pick(emptyBoardMoves(Queen, squares.back()) - emptyBoardMoves(piece, squares.back())));
    return squares;
}

/// These ranks, counted from 1, on one file.
Squares alongFile(Random& random, bool forBlack, const std::vector<int>& ranks) {
    const int file = random.below(Square::perSide);
    Squares squares;
    for (const int rank : ranks)
        squares.push_back(*Square::at(file, forBlack ? Square::perSide - rank : rank - 1));
    return squares;
}

/// Legal and almost legal pawn walks, as ranks from White's side.
const std::vector<std::vector<int>>& pawnWalks() {
    static const std::vector<std::vector<int>> walks{
        {1},       {2, 4, 5, 6, 7, 8},    {1, 2},    {3, 5}, {7, 8, 7}, {2, 4, 6}, {2, 5}, {1, 3},
        {2, 3, 5}, {2, 3, 4, 5, 6, 7, 8}, {2, 4, 3}, {6, 8}, {1, 2, 4},
    };
    return walks;
}

Squares cornerToCorner(Random& random) {
    Squares squares{random.pick(corners)};
    for (int moveCount = random.between(1, 3); moveCount > 0; --moveCount)
        squares.push_back(random.pick(corners - SquareSet{squares.back()}));
    return squares;
}

/// If squares are numbered 0 to 63, b1 to h1 is +6, like a knight's jump, and a1 to h1 is +7, like a
/// diagonal step.
Squares wrapAround(Random& random) {
    const int rank = random.below(Square::perSide);
    Squares squares{*Square::at(random.below(2), rank), *Square::at(Square::perSide - 1, rank)};
    if (random.oneIn(2))
        std::ranges::reverse(squares);
    return squares;
}

/// Captures and castling, which this puzzle does not have.
Squares forbiddenSpecialMove(Random& random) {
    const int forward = random.oneIn(2) ? 1 : -1;
    const int sideways = random.oneIn(2) ? 1 : -1;
    if (random.oneIn(2)) {
        const Square king = *Square::at(4, forward > 0 ? 0 : Square::perSide - 1);
        return {king, *(king + Step{2 * sideways, 0})};
    }
    const int file = random.between(1, 6);
    const Square pawn = *Square::at(file, random.between(1, 6));
    return {pawn, *(pawn + Step{sideways, forward})};
}

Squares nonPawnCornerCase(Random& random, int index) {
    const Piece piece = random.pick(nonPawns);
    switch (index % 8) {
    case 0: return decidedByLastMove(random, judgeMaxMoves);
    case 1: return wrapAround(random);
    case 2: return cornerToCorner(random);
    case 3: return randomWalk(random, piece, piece, judgeMaxMoves);
    case 4: return forbiddenSpecialMove(random);
    case 5: return decidedByLastMove(random, random.between(2, 12));
    case 6: {
        Squares squares = decidedByLastMove(random, random.between(2, 300));
        std::ranges::reverse(squares);
        return squares;
    }
    default: return randomWalk(random, piece, piece, random.between(1, 20));
    }
}

Puzzle cornerCase(Random& random, int index) {
    // Cycles through a white pawn's case, a black pawn's case and a case for the other pieces.
    const int round = index / 3;
    if (index % 3 == 2)
        return pathOf(nonPawnCornerCase(random, round));
    return pathOf(alongFile(random, index % 3 == 1, pawnWalks()[round % pawnWalks().size()]));
}

void forEachSmall(const Recipes::Visitor& visit) {
    for (const Square start : SquareSet::all()) {
        visit(Path(start));
        for (const Square second : anyPieceMoves(start)) {
            visit(pathOf({start, second}));
            for (const Square third : anyPieceMoves(second))
                visit(pathOf({start, second, third}));
        }
    }
}

Puzzle mutate(const Puzzle& puzzle, Random& random) {
    Squares squares = squaresOf(puzzle);
    squares.push_back(random.pick(anyPieceMoves(squares.back())));
    return pathOf(std::move(squares));
}

/// Whether the path returns to a square, or passes over a square that it also stops on.
bool overlapsItself(const Squares& squares) {
    SquareSet visited{squares.front()};
    SquareSet crossed;
    for (std::size_t move = 1; move < squares.size(); ++move) {
        visited.insert(squares[move]);
        crossed = crossed | between(squares[move - 1], squares[move]);
    }
    return visited.size() < std::ssize(squares) || !(visited & crossed).empty();
}

/// Four to seven moves, of which the last may be one that the piece cannot make.
Squares hardWalk(Random& random, Piece piece) {
    const bool endsIllegally = random.oneIn(2);
    const int length = random.between(4, 6);
    Squares squares = randomWalk(random, piece, piece, length);
    const SquareSet own = emptyBoardMoves(piece, squares.back());
    const SquareSet others =
        (piece == Queen ? anyPieceMoves(squares.back()) : emptyBoardMoves(Queen, squares.back())) - own;
    squares.push_back(random.pick(endsIllegally ? others : own));
    return squares;
}

std::optional<Puzzle> practicePuzzle(Random& random, Level level, int candidate) {
    const Piece piece = Path::candidates.at(candidate);
    Squares squares;
    if (level != Level::Hard)
        squares = randomWalk(random, piece, piece, level == Level::Easy ? 1 : random.between(2, 4));
    else if (isPawn(piece))
        squares = alongFile(random, piece == BlackPawn, random.pick(pawnWalks()));
    else
        squares = hardWalk(random, piece);
    const std::size_t minSquares = level == Level::Easy ? 2 : 3;
    if (squares.size() < minSquares || overlapsItself(squares))
        return std::nullopt;
    return pathOf(std::move(squares));
}

/// Removes a half, a quarter and so on, down to one square. Each length is tried in about 16 places at most.
std::vector<Puzzle> shrink(const Puzzle& puzzle) {
    const Squares squares = squaresOf(puzzle);
    std::vector<Puzzle> puzzles;
    for (auto length = std::ssize(squares) / 2; length > 0; length /= 2) {
        constexpr int maxCuts = 16;
        const auto stride = std::max(length, std::ssize(squares) / maxCuts);
        for (std::ptrdiff_t first = 0; first < std::ssize(squares); first += stride) {
            Squares rest = squares;
            rest.erase(rest.begin() + first, rest.begin() + std::min(first + length, std::ssize(squares)));
            puzzles.emplace_back(pathOf(std::move(rest)));
        }
    }
    return puzzles;
}

constexpr std::string_view sampleInputs =
    "e2 e3\n---\ne2 e4 e5\n---\ne3 e5\n---\ne7 e8\n---\ne8 e7\n---\ne1\n";

} // namespace

constinit const Recipes pathRecipes{sampleInputs, designedPaths,  forEachSmall, cornerCase,
                                    mutate,       practicePuzzle, shrink};

} // namespace lineup
