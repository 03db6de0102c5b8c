#include "chess/lines.h"
#include "generate/recipes.h"

#include <algorithm>

namespace lineup {
namespace {

constexpr SquareSet sideFiles = SquareSet::fromBits(0x8181'8181'8181'8181);
constexpr SquareSet edges = SquareSet::fromBits(0xFF81'8181'8181'81FF);
constexpr std::array sliders{Piece::Bishop, Piece::Rook, Piece::Queen};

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

/// The moves that a buggy program finds if it numbers squares 0 to 63 and wraps from file h to file a.
SquareSet wrappedMoves(Random& random, Piece piece, Square origin) {
    SquareSet lit;
    const auto [steps, range] = movePattern(piece, origin);
    for (const Step step : steps) {
        const int length = random.between(0, std::min(range, 3));
        for (int distance = 1; distance <= length; ++distance) {
            const int index = origin.index() + (distance * ((step.ranks * Square::perSide) + step.files));
            if (index >= 0 && index < Square::count)
                lit.insert(Square::fromIndex(index));
        }
    }
    return lit;
}

/// One or two whole lines, out to the edge.
SquareSet fullLines(Random& random, Piece piece, Square origin) {
    SquareSet lit;
    const auto [steps, range] = movePattern(piece, origin);
    for (int count = random.between(1, 2); count > 0; --count) {
        followLine(origin, random.pick(steps), range, [&](Square square) {
            lit.insert(square);
            return true;
        });
    }
    return lit;
}

SquareSet withGap(Random& random, SquareSet lit) {
    return lit.empty() ? lit : lit - SquareSet{random.pick(lit)};
}

SquareSet cornerCaseSquares(Random& random, int index) {
    const Piece piece = random.pick(Highlights::candidates);
    const Piece slider = random.pick(sliders);
    const Square origin = random.pick(SquareSet::all());
    const Square onEdge = random.pick(edges);
    switch (index % 13) {
    case 0: return {random.pick(corners)};
    case 1: return emptyBoardMoves(piece, random.pick(corners));
    case 2: return withGap(random, fullLines(random, slider, onEdge));
    case 3: return emptyBoardMoves(piece, origin) | SquareSet{origin};
    case 4: return wrappedMoves(random, piece, random.pick(sideFiles));
    case 5: return fullLines(random, slider, onEdge);
    case 6: return emptyBoardMoves(piece, origin);
    case 7: return movesAmongBlockers(random, piece, origin, 40) | SquareSet{random.pick(SquareSet::all())};
    case 8: return fullLines(random, slider, onEdge) | SquareSet{onEdge};
    case 9: return movesAmongBlockers(random, piece, onEdge, 32);
    case 10: return withGap(random, movesAmongBlockers(random, slider, origin, 16));
    case 11: return index == 11 ? SquareSet::all() : randomSquares(random, random.between(2, 40));
    default: return movesAmongBlockers(random, piece, origin, 24);
    }
}

Puzzle cornerCase(Random& random, int index) {
    return Highlights{cornerCaseSquares(random, index)};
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
    if (level == Level::Easy)
        return Highlights{emptyBoardMoves(piece, origin)};

    const Highlights blocked{movesAmongBlockers(random, piece, origin, 48)};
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
    std::vector<Puzzle> puzzles;
    for (int i = 0; i < Square::perSide; ++i) {
        for (const std::uint64_t line : {0xFFULL << (i * Square::perSide), 0x0101'0101'0101'0101ULL << i}) {
            if ((lit & SquareSet::fromBits(line)).size() > 1)
                puzzles.emplace_back(Highlights{lit - SquareSet::fromBits(line)});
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

constinit const Recipes highlightsRecipes{sampleInputs, designedHighlights, forEachSmall, cornerCase,
                                          mutate,       practicePuzzle,     shrink};

} // namespace lineup
