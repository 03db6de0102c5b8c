#include "chess/lines.h"
#include "generate/recipes.h"

#include <lineup/internal/validate.h>

#include <algorithm>

namespace lineup {
namespace {

using enum Piece;
using Squares = std::vector<Square>;

constexpr std::array officers{Knight, Bishop, Rook, Queen, King};

Path pathOf(Squares squares) {
    return Path::through(std::move(squares)).value();
}
Squares squaresOf(const Puzzle& puzzle) {
    const auto squares = std::get<Path>(puzzle).squares();
    return {squares.begin(), squares.end()};
}
Square anySquare(Random& random) {
    return random.pick(SquareSet::all());
}
SquareSet anyMove(Square from) {
    return freeMoves(Queen, from) | freeMoves(Knight, from);
}

/// Up to `length` moves that both pieces can make.
Squares walk(Random& random, Piece piece, Piece companion, int length) {
    Squares squares{anySquare(random)};
    for (int i = 0; i < length; ++i) {
        const SquareSet targets = freeMoves(piece, squares.back()) & freeMoves(companion, squares.back());
        if (targets.empty())
            break;
        squares.push_back(random.pick(targets));
    }
    return squares;
}

/// A walk by two pieces, and then a move that rules somebody out.
Squares decidedByLastMove(Random& random, int length) {
    constexpr std::array<std::pair<Piece, Piece>, 5> pairs{
        {{King, Rook}, {King, Bishop}, {King, Queen}, {Rook, Queen}, {Bishop, Queen}}};
    const auto [piece, companion] = random.pick(pairs);
    Squares squares = walk(random, piece, companion, length - 1);
    squares.push_back(random.pick(freeMoves(Queen, squares.back()) - freeMoves(piece, squares.back())));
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

/// A pawn's own walks, and those that it very nearly can make, as White's ranks.
const std::vector<std::vector<int>>& pawnWalks() {
    static const std::vector<std::vector<int>> walks{
        {1},       {2, 4, 5, 6, 7, 8},    {1, 2},    {3, 5}, {7, 8, 7}, {2, 4, 6}, {2, 5}, {1, 3},
        {2, 3, 5}, {2, 3, 4, 5, 6, 7, 8}, {2, 4, 3}, {6, 8}, {1, 2, 4},
    };
    return walks;
}

Squares acrossTheBoard(Random& random) {
    Squares squares{random.pick(corners)};
    for (int moveCount = random.between(1, 3); moveCount > 0; --moveCount)
        squares.push_back(random.pick(corners - SquareSet{squares.back()}));
    return squares;
}

/// On squares numbered 0 to 63, six or seven files along a rank pass for a jump or a diagonal step.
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

Squares generalCorner(Random& random, int turn) {
    const Piece piece = random.pick(officers);
    switch (turn % 8) {
    case 0: return decidedByLastMove(random, judgeMaxMoves);
    case 1: return wrapAround(random);
    case 2: return acrossTheBoard(random);
    case 3: return walk(random, piece, piece, judgeMaxMoves);
    case 4: return forbiddenSpecialMove(random);
    case 5: return decidedByLastMove(random, random.between(2, 12));
    case 6: {
        Squares squares = decidedByLastMove(random, random.between(2, 300));
        std::ranges::reverse(squares);
        return squares;
    }
    default: return walk(random, piece, piece, random.between(1, 20));
    }
}

Puzzle cornerCase(Random& random, int turn) {
    // Of every three turns, one is White's pawn, one is Black's and one is anything else.
    const int round = turn / 3;
    if (turn % 3 == 2)
        return pathOf(generalCorner(random, round));
    return pathOf(alongFile(random, turn % 3 == 1, pawnWalks()[round % pawnWalks().size()]));
}

void visitSmall(const Recipes::Visitor& visit) {
    for (const Square start : SquareSet::all()) {
        visit(Path(start));
        for (const Square second : anyMove(start)) {
            visit(pathOf({start, second}));
            for (const Square third : anyMove(second))
                visit(pathOf({start, second, third}));
        }
    }
}

Puzzle changed(const Puzzle& puzzle, Random& random) {
    Squares squares = squaresOf(puzzle);
    squares.push_back(random.pick(anyMove(squares.back())));
    return pathOf(std::move(squares));
}

/// Whether the path returns to a square, or an arrow would be drawn over one where it stops.
bool overlapsItself(const Squares& squares) {
    SquareSet visited{squares.front()};
    SquareSet crossed;
    for (std::size_t move = 1; move < squares.size(); ++move) {
        visited.insert(squares[move]);
        crossed = crossed | between(squares[move - 1], squares[move]);
    }
    return visited.size() < std::ssize(squares) || !(visited & crossed).empty();
}

std::optional<int> size(const Puzzle& puzzle) {
    return std::get<Path>(puzzle).moveCount();
}

/// Four to seven moves, of which the last may be one that the piece cannot make.
Squares hardWalk(Random& random, Piece piece) {
    const bool spoilt = random.oneIn(2);
    const int length = random.between(4, 6);
    Squares squares = walk(random, piece, piece, length);
    const SquareSet own = freeMoves(piece, squares.back());
    const SquareSet others =
        (piece == Queen ? anyMove(squares.back()) : freeMoves(Queen, squares.back())) - own;
    squares.push_back(random.pick(spoilt ? others : own));
    return squares;
}

std::optional<Puzzle> exercise(Random& random, Level level, int candidate) {
    const Piece piece = Path::candidates.at(candidate);
    Squares squares;
    if (level != Level::Hard)
        squares = walk(random, piece, piece, level == Level::Easy ? 1 : random.between(2, 4));
    else if (isPawn(piece))
        squares = alongFile(random, piece == BlackPawn, random.pick(pawnWalks()));
    else
        squares = hardWalk(random, piece);
    const std::size_t fewest = level == Level::Easy ? 2 : 3;
    if (squares.size() < fewest || overlapsItself(squares))
        return std::nullopt;
    return pathOf(std::move(squares));
}

/// Cuts out a half, a quarter and so on, down to single squares. A long path is cut in only so many places.
std::vector<Puzzle> simpler(const Puzzle& puzzle) {
    const Squares squares = squaresOf(puzzle);
    std::vector<Puzzle> puzzles;
    for (auto length = std::ssize(squares) / 2; length > 0; length /= 2) {
        constexpr int mostPlaces = 16;
        const auto stride = std::max(length, std::ssize(squares) / mostPlaces);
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

constinit const Recipes pathRecipes{sampleInputs, designedPaths, visitSmall, cornerCase,
                                    changed,      exercise,      size,       simpler};

} // namespace lineup
