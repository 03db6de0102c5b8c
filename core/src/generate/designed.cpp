#include "generate/designed.h"

#include "chess/lines.h"

#include <lineup/internal/validate.h>

#include <algorithm>
#include <set>

namespace lineup {
namespace {

/// A symmetry of the board: mirror the files, mirror the ranks, and swap files with ranks.
struct Symmetry {
    bool files = false;
    bool ranks = false;
    bool transpose = false;

    Square operator()(Square square) const {
        int file = files ? Square::perSide - 1 - square.file() : square.file();
        int rank = ranks ? Square::perSide - 1 - square.rank() : square.rank();
        if (transpose)
            std::swap(file, rank);
        return *Square::at(file, rank);
    }
};

std::vector<Square> parseSquareList(std::string_view names, Symmetry symmetry) {
    std::vector<Square> squares;
    // Each name has two characters and a space.
    for (std::size_t start = 0; start < names.size(); start += 3)
        squares.push_back(symmetry(Square::named(names.substr(start, 2)).value()));
    return squares;
}

/// Each case is used twice: as written for White, and rotated for Black.
constexpr std::array pawnCases{
    "a1",                   // A white pawn cannot stand here, but a black one can.
    "a2 a3 a4 a5 a6 a7 a8", // Every single step.
    "h2 h4 h5 h6 h7 h8",    // The double step.
    "b7 b8",                // Backwards for a black pawn on its home rank.
    "c1 c2",                // A legal step from an illegal start.
    "f3 f5",                // A double step from outside the home rank.
    "b2 b4 b6",             // Two double steps.
    "g2 g5",                // A triple step.
    "c4 b5",
    "f4 g5", // Captures.
    "b2 a4",
    "g2 h4",
    "f2 h4", // Double steps that leave the file.
    "b4 d5",
    "g4 e5", // One rank forward and two files sideways: the knight's other jumps.
};

constexpr std::array nonPawnCases{
    "c4",                   // No move at all.
    "c2 b2",    "f7 g7",    // Along a rank: one square,
    "a4 c4",    "h5 f5",    // two,
    "b3 e3",                // three, which passes the wrong knight test dx + dy == 3,
    "h4 b4",    "a6 h6",    // six and seven, which look like short moves if squares are numbered 0 to 63.
    "c1 c3",                // A double step from the back rank.
    "c3 d4 d5", "f6 f5 e4", // Only the first move, or only the second, rules out the rook or the bishop,
    "b1 b3 b4", "g8 g7 g5", // or the king.
};

/// How far a move goes.
struct Offset {
    int files = 0;
    int ranks = 0;

    auto operator<=>(const Offset&) const = default;
};

Offset offsetOf(Square from, Square to) {
    return {.files = to.file() - from.file(), .ranks = to.rank() - from.rank()};
}

bool isDark(Square square) {
    return (square.file() + square.rank()) % 2 == 0;
}

/// Every direction and distance that the piece has. A bishop is limited to the colour of `start`.
std::set<Offset> possibleOffsets(Piece piece, Square start) {
    std::set<Offset> offsets;
    for (const Square from : SquareSet::all()) {
        if (piece == Piece::Bishop && isDark(from) != isDark(start))
            continue;
        for (const Square to : emptyBoardMoves(piece, from))
            offsets.insert(offsetOf(from, to));
    }
    return offsets;
}

/// A walk of `length` moves that uses all of the piece's possible offsets.
std::vector<Square> coveringWalk(Random& random, Piece piece, Square start, int length) {
    while (true) {
        std::set<Offset> missing = possibleOffsets(piece, start);
        std::vector squares{start};
        while (std::ssize(squares) <= length) {
            const Square from = squares.back();
            const SquareSet targets = emptyBoardMoves(piece, from);
            const auto untried = std::ranges::find_if(
                targets, [&](Square to) { return missing.contains(offsetOf(from, to)); });
            squares.push_back(untried == SquareSet::end() ? random.pick(targets) : *untried);
            missing.erase(offsetOf(from, squares.back()));
        }
        if (missing.empty())
            return squares;
    }
}

// A search for 50 tests with full coverage produced these two lists, so most tests cover several cases.

constexpr std::array highlightsCases{
    "h1",
    "g2 h1",
    "a3 h2",
    "b5 c3",
    "d5 f4",
    "c6 h1",
    "c4 d6",
    "c5 e6",
    "e5 g7",
    "g7 h7",
    "a8 h6",
    "a1 b8",
    "d1 e8",
    "g8 h7",
    "b2 h8",
    "a7 h8",
    "a2 b1 d1",
    "a2 b1 b2",
    "g1 g2 h2",
    "a3 b2 h1",
    "a3 c3 d2",
    "c2 d3 f3",
    "a1 a5 b4",
    "b6 c3 c5",
    "a6 c6 d7",
    "a8 f3 g2",
    "a5 a6 a8",
    "a8 c7 g5",
    "a7 b7 b8",
    "a6 b7 c8",
    "a8 b7 e8",
    "f6 f8 g5",
    "g7 g8 h7",
    "a2 b1 b2 c3",
    "d1 e2 e3 f2",
    "e1 f2 g3 h4",
    "b7 c6 d5 e4 f3 g2 h1",
    "a1 b2 c3 d4 e5 f6 g7",
    "a8 b7 c6 d5 e4 f3 g2",
    "b2 c3 d4 e5 f6 g7 h8",
    "d4 d5 d6 e4 e6 f4 f5 f6",
    "b4 b6 c3 c7 e3 e7 f4 f6",
    "a8 b1 b7 c2 c6 d3 d5 f3 f5 g2 g6 h1 h7",
    "a2 a3 a4 a5 a6 a7 a8 b1 c1 d1 e1 f1 g1 h1",
    "a6 b6 c1 c2 c3 c4 c5 c7 c8 d6 e6 f6 g6 h6",
    "a8 b8 c8 d8 e8 f8 g8 h1 h2 h3 h4 h5 h6 h7",
    "a1 b1 c1 d1 e1 f1 g1 h2 h3 h4 h5 h6 h7 h8",
    "a1 a2 a3 a4 a5 a6 a7 b8 c8 d8 e8 f8 g8 h8",
    "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 d6 d7 d8 e3 e4 e5 f2 f4 f6 g1 g4 g7 h4 h8"};

constexpr std::array diceCases{
    "B ...... W .. W 4",  "S ...... Y I S ....",   "R . R 2 R ......",   "W .... R . W .....",
    "S .. W ..... W 6",   "G IV O 3 S .",          "G 2 G 5 G 4",        "B .... B I B 2",
    "W IV W 6 W I",       "W ...... W 3 B 5",      "W 3 W 5 Y .",        "Y II Y V Y III",
    "W ..... W III W .",  "W . W .. W ...",        "R .. Y I Y 3",       "S ...... S I S ....",
    "O 3 G 2 Y VI",       "W I W 3 W 5",           "B 6 B 4 B ..",       "B 4 W II B .....",
    "W 5 W 3 P IV",       "B ... P .. Y V",        "W 3 W 2 W 5",        "O .. O I O IV",
    "W ..... W 1 W ...",  "W ..... O ...... B ..", "P . G .... P VI",    "W ..... O 3 W .",
    "Y IV W ..... W .",   "S IV B 2 G 5",          "P 1 P 2 P ......",   "B 5 W . W ......",
    "Y IV R 2 P ......",  "Y III Y .. Y VI",       "B VI B II B IV",     "R . R ...... G ....",
    "B VI B .... W 5",    "W . Y IV W 3",          "Y ...... Y . Y ...", "R . G 2 S ......",
    "S ...... Y 4 R 3",   "B ...... W 3 W V",      "B ...... W V S 1",   "O 5 O I Y ....",
    "G 2 W 5 W 3",        "W . W ... B 2",         "Y III S 5 W VI",     "B ...... B . W IV",
    "B ..... W ... B ..", "R II G ..... G ...."};

} // namespace

std::vector<Puzzle> designedPaths(Random& random) {
    using enum Piece;
    const Symmetry symmetry{.files = random.oneIn(2), .ranks = random.oneIn(2)};
    std::vector<Puzzle> tests;
    const auto add = [&](std::vector<Square> squares) {
        tests.emplace_back(Path::through(std::move(squares)).value());
    };
    for (const char* names : pawnCases) {
        add(parseSquareList(names, symmetry));
        add(parseSquareList(names, {.files = !symmetry.files, .ranks = !symmetry.ranks}));
    }
    for (const char* names : nonPawnCases)
        add(parseSquareList(names, symmetry));

    const Square corner = symmetry(Square::named("a1").value());
    const Square cornerOfOtherColour = symmetry(Square::named("a8").value());
    add(coveringWalk(random, King, corner, 99));
    add(coveringWalk(random, Bishop, corner, 100));
    add(coveringWalk(random, Bishop, cornerOfOtherColour, 200));
    add(coveringWalk(random, Rook, cornerOfOtherColour, 300));
    add(coveringWalk(random, Knight, corner, judgeMaxMoves - 1));
    add(coveringWalk(random, Queen, cornerOfOtherColour, judgeMaxMoves));
    // Only the very last move rules the king out.
    std::vector<Square> longest = coveringWalk(random, King, cornerOfOtherColour, judgeMaxMoves - 1);
    longest.push_back(
        random.pick(emptyBoardMoves(Queen, longest.back()) - emptyBoardMoves(King, longest.back())));
    add(longest);
    return tests;
}

std::vector<Puzzle> designedHighlights(Random& random) {
    const Symmetry symmetry{.files = random.oneIn(2), .ranks = random.oneIn(2), .transpose = random.oneIn(2)};
    std::vector<Highlights> tests;
    for (const char* names : highlightsCases) {
        Highlights highlights;
        for (const Square square : parseSquareList(names, symmetry))
            highlights.lit.insert(square);
        tests.push_back(highlights);
    }
    tests.push_back({SquareSet::all()});
    random.shuffle(tests);
    return {tests.begin(), tests.end()};
}

std::vector<Puzzle> designedDice(Random& random) {
    std::array order{0, 1, 2};
    random.shuffle(order);
    std::array cases = diceCases;
    random.shuffle(cases);
    std::vector<Puzzle> tests;
    for (const char* text : cases) {
        const Dice::Faces faces = std::get<Dice>(read(text, {.required = Kind::Dice}).puzzle.value()).faces();
        tests.emplace_back(Dice::showing({faces[order[0]], faces[order[1]], faces[order[2]]}).value());
    }
    return tests;
}

} // namespace lineup
