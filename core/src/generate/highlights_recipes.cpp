#include "chess/lines.h"
#include "generate/designed.h"
#include "generate/recipes.h"

namespace lineup {
namespace {

SquareSet randomSquares(Random& random, int count) {
    SquareSet squares;
    while (squares.size() < count)
        squares.insert(random.pick(SquareSet::all()));
    return squares;
}

/// The piece's moves among up to `maxBlockers` other pieces of either side.
SquareSet movesAmongBlockers(Random& random, Piece piece, Square origin, int maxBlockers) {
    const SquareSet friends = randomSquares(random, random.between(maxBlockers / 4, maxBlockers / 2));
    const SquareSet enemies = randomSquares(random, random.between(maxBlockers / 4, maxBlockers / 2));
    return moves(piece, origin, friends | enemies) - friends;
}

void forEachSmall(const Recipes::Visitor& visit) {
    for (int a = 0; a < Square::count; ++a) {
        for (int b = a; b < Square::count; ++b) {
            for (int c = b; c < Square::count; ++c)
                visit(Highlights{{Square::fromIndex(a), Square::fromIndex(b), Square::fromIndex(c)}});
        }
    }
}

/// Toggles one square, usually next to a lit one.
Puzzle mutate(const Puzzle& puzzle, Random& random) {
    const SquareSet lit = std::get<Highlights>(puzzle).lit;
    const SquareSet choices =
        lit.empty() || random.oneIn(3) ? SquareSet::all() : emptyBoardMoves(Piece::King, random.pick(lit));
    return Highlights{lit ^ SquareSet{random.pick(choices)}};
}

std::optional<Puzzle> practicePuzzle(Random& random, Level level, int candidate) {
    const Piece piece = Highlights::candidates.at(candidate);
    const Square origin = random.pick(SquareSet::all());
    Puzzle alone = Highlights{emptyBoardMoves(piece, origin)};
    // Everybody fits a knight in a corner, so Easy would ask only about the knight.
    if (level == Level::Easy && solve(alone) == Answer::everyone(Kind::Highlights))
        return std::nullopt;
    if (level == Level::Easy)
        return alone;

    constexpr int maxBlockers = 48;
    const Highlights blocked{movesAmongBlockers(random, piece, origin, maxBlockers)};
    if (blocked.lit.size() < 3 || blocked.lit.size() > 8 || blocked.lit == emptyBoardMoves(piece, origin))
        return std::nullopt;
    if (level == Level::Medium || random.oneIn(3))
        return blocked;
    const Puzzle nearMiss = mutate(blocked, random);
    return fits(std::get<Highlights>(nearMiss), piece) ? std::nullopt : std::optional(nearMiss);
}

/// Clears a whole rank, a whole file or one square.
std::vector<Puzzle> shrink(const Puzzle& puzzle) {
    const SquareSet lit = std::get<Highlights>(puzzle).lit;
    constexpr std::uint64_t firstRank = 0xFF;
    constexpr std::uint64_t firstFile = 0x0101'0101'0101'0101;
    std::vector<Puzzle> puzzles;
    for (int i = 0; i < Square::perSide; ++i) {
        const SquareSet rank = SquareSet::fromBits(firstRank << (i * Square::perSide));
        const SquareSet file = SquareSet::fromBits(firstFile << i);
        for (const SquareSet line : {rank, file}) {
            if ((lit & line).size() > 1)
                puzzles.emplace_back(Highlights{lit - line});
        }
    }
    for (const Square square : lit)
        puzzles.emplace_back(Highlights{lit - SquareSet{square}});
    return puzzles;
}

constexpr std::string_view sampleInputs =
    "........ ........ ........ ..X..... ..X..... ........ ........ ........\n---\n"
    "........ ........ ........ ..X..... ..X..... ......X. ........ ........\n---\n"
    "........ ........ ........ ..XX.... ..X..... ...X.... ........ ........\n---\n"
    "........ ........ X....... ........ X....... .X...... ........ ........\n";

} // namespace

constinit const Recipes highlightsRecipes{.samples = sampleInputs,
                                          .designedTests = designedHighlights,
                                          .forEachSmall = forEachSmall,
                                          .mutate = mutate,
                                          .practicePuzzle = practicePuzzle,
                                          .nudge = mutate,
                                          .shrink = shrink};

} // namespace lineup
