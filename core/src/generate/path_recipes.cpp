#include "chess/lines.h"
#include "generate/designed.h"
#include "generate/recipes.h"

#include <algorithm>

namespace lineup {
namespace {

using enum Piece;
using Squares = std::vector<Square>;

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

/// Up to `length` moves of the piece.
Squares randomWalk(Random& random, Piece piece, int length) {
    Squares squares{random.pick(SquareSet::all())};
    while (std::ssize(squares) <= length && !emptyBoardMoves(piece, squares.back()).empty())
        squares.push_back(random.pick(emptyBoardMoves(piece, squares.back())));
    return squares;
}

/// A pawn's walk along a random file. `ranks` has a digit for each square, counted from the pawn's own side.
Squares alongFile(Random& random, Piece pawn, std::string_view ranks) {
    const int file = random.below(Square::perSide);
    Squares squares;
    for (const char rank : ranks)
        squares.push_back(*Square::at(file, pawn == BlackPawn ? '8' - rank : rank - '1'));
    return squares;
}

/// Legal and almost legal pawn walks, as ranks from White's side.
constexpr std::array pawnWalks{"1",  "245678", "12",      "35",  "787", "246", "25",
                               "13", "235",    "2345678", "243", "68",  "124"};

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
    Squares squares = randomWalk(random, piece, length);
    const SquareSet own = emptyBoardMoves(piece, squares.back());
    const SquareSet others =
        (piece == Queen ? anyPieceMoves(squares.back()) : emptyBoardMoves(Queen, squares.back())) - own;
    squares.push_back(random.pick(endsIllegally ? others : own));
    return squares;
}

std::optional<Puzzle> practicePuzzle(Random& random, Level level, int candidate) {
    const Piece piece = Path::candidates.at(candidate);
    Squares squares;
    if (level == Level::Easy)
        squares = randomWalk(random, piece, 1);
    else if (level == Level::Medium)
        squares = randomWalk(random, piece, random.between(2, 4));
    else if (isPawn(piece))
        squares = alongFile(random, piece, random.pick(pawnWalks));
    else
        squares = hardWalk(random, piece);
    const std::size_t minSquares = level == Level::Easy ? 2 : 3;
    if (squares.size() < minSquares || overlapsItself(squares))
        return std::nullopt;
    return pathOf(std::move(squares));
}

/// Moves the last square one step along its rank or file.
Puzzle nudge(const Puzzle& puzzle, Random& random) {
    Squares squares = squaresOf(puzzle);
    squares.back() =
        random.pick(emptyBoardMoves(King, squares.back()) & emptyBoardMoves(Rook, squares.back()));
    return overlapsItself(squares) ? puzzle : pathOf(std::move(squares));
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

constinit const Recipes pathRecipes{.samples = sampleInputs,
                                    .designedTests = designedPaths,
                                    .forEachSmall = forEachSmall,
                                    .mutate = mutate,
                                    .practicePuzzle = practicePuzzle,
                                    .nudge = nudge,
                                    .shrink = shrink};

} // namespace lineup
