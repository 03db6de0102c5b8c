#include "support/puzzles.h"

#include <lineup/internal/board.h>
#include <lineup/internal/generate.h>

#include <QTest>

#include <set>

using namespace lineup;
using namespace lineup::test;

namespace {

/// How far a move goes.
struct Stride {
    int files = 0;
    int ranks = 0;

    auto operator<=>(const Stride&) const = default;
};

Stride strideOf(Square from, Square to) {
    return {to.file() - from.file(), to.rank() - from.rank()};
}

std::set<Stride> stridesOf(Piece piece) {
    std::set<Stride> strides;
    for (const Square from : SquareSet::all()) {
        for (const Square to : moves(piece, from))
            strides.insert(strideOf(from, to));
    }
    return strides;
}

/// One way to get Highlights wrong.
struct Slip {
    Stride lost{};       ///< A move that the piece is not given.
    Stride leaky{};      ///< A direction in which it passes over unlit squares.
    SquareSet noStart{}; ///< Where it is never put.
    SquareSet noEnd{};   ///< Where it never goes.
    SquareSet unread{};  ///< Lit squares that are overlooked.
    bool standsOnLit = false;
};

bool fitsWith(const Slip& slip, SquareSet lit, Piece piece) {
    lit = lit - slip.unread;
    return std::ranges::any_of(~slip.noStart, [&](Square from) {
        SquareSet found = slip.standsOnLit ? lit & SquareSet{from} : SquareSet();
        for (const Square to : (moves(piece, from) & lit) - slip.noEnd) {
            const auto [files, ranks] = strideOf(from, to);
            const Stride direction{std::clamp(files, -1, 1), std::clamp(ranks, -1, 1)};
            if (strideOf(from, to) != slip.lost &&
                ((between(from, to) - lit).empty() || direction == slip.leaky))
                found.insert(to);
        }
        return found == lit;
    });
}

std::vector<Slip> slipsFor(Piece piece) {
    std::vector<Slip> slips{{.standsOnLit = true}};
    for (const auto& [files, ranks] : stridesOf(piece)) {
        const int length = std::max(std::abs(files), std::abs(ranks));
        if (length == 7 || piece == Piece::King || piece == Piece::Knight)
            slips.push_back({.lost = {files, ranks}});
        if (length == 7)
            slips.push_back({.leaky = {files / 7, ranks / 7}});
    }
    for (const std::uint64_t bits :
         {0xFFULL, 0xFFULL << 56, 0x0101'0101'0101'0101ULL, 0x8080'8080'8080'8080ULL}) {
        const SquareSet edge = SquareSet::fromBits(bits);
        slips.insert(slips.end(), {{.noStart = edge}, {.noEnd = edge}, {.unread = edge}});
    }
    return slips;
}

template <typename Note>
void noteSoleFault(Collector who, int place, Face face, const Note& note) {
    using enum Collector;
    note("fails on face, in style", place, face.style);
    if (who == David || who == Jack || who == Paul)
        note("fails on numeral", face.number, face.style);
    if (who == Peter || who == Robert || who == Jack)
        note("fails on colour", face.colour, 0);
    // Yellow's is the only letter after white's, so only it shows up >= in place of ==.
    if (face.colour == Colour::Yellow && (who == Peter || who == Robert))
        note("fails on yellow", place, 0);
}

/// What a die shows about the collectors' rules: which faces they accept, and which face or pair alone
/// decides.
std::set<QString> conditionsIn(const Dice& dice) {
    std::set<QString> conditions;
    const Dice::Faces& faces = dice.faces();
    for (const Collector who : Dice::candidates) {
        const auto note = [&](const char* what, auto a, auto b) {
            conditions.insert(QString("%1 %2 %3 %4")
                                  .arg(QString::fromUtf8(name(who)), what)
                                  .arg(static_cast<int>(a))
                                  .arg(static_cast<int>(b)));
        };
        const auto accepted = [&](int a, int b) {
            return accepts(who, std::array{faces[a % 3], faces[b % 3]});
        };
        const bool readsNumbers = who == Collector::Mark || who == Collector::Paul;
        for (int i = 0; i < Dice::faceCount; ++i) {
            const Face face = faces[i];
            if (fits(dice, who) && readsNumbers)
                note("accepts numeral", face.number, face.style);
            if (!accepts(who, std::array{face}) && accepted(i + 1, i + 2) && who != Collector::Patrick)
                noteSoleFault(who, i, face, note);
            if (!accepted(i, i + 1) && accepted(i + 1, i + 2) && accepted(i + 2, i))
                note("fails on pair", i, who == Collector::Alex && face.style == faces[(i + 1) % 3].style);
        }
    }
    return conditions;
}

} // namespace

/// What the first 50 tests must cover, on any seed.
class DesignedTest : public QObject {
    Q_OBJECT

    template <typename Type>
    static std::vector<Type> firstFifty() {
        QFETCH_GLOBAL(const int, seed);
        Generator generator(Type::kind, seed);
        std::vector<Type> tests;
        std::generate_n(std::back_inserter(tests), 50, [&] { return std::get<Type>(generator.next()); });
        return tests;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theyAreTheStandardTests() {
        QFETCH_GLOBAL(const int, seed);
        const std::vector<Path> paths = firstFifty<Path>();
        QCOMPARE(std::vector<Puzzle>(paths.begin(), paths.end()) == standardTests(Kind::Path), seed == 1);
    }

    void everyPieceMakesEveryMove() {
        for (const Piece piece : Path::candidates) {
            std::set<Stride> made;
            for (const Path& test : firstFifty<Path>()) {
                for (int move = 0; fits(test, piece) && move < test.moveCount(); ++move)
                    made.insert(strideOf(test.squares()[move], test.squares()[move + 1]));
            }
            QVERIFY(made == stridesOf(piece));
        }
    }

    void everyShortMoveDecidesAlone() {
        std::set<Stride> alone;
        std::set<int> lengths;
        for (const Path& test : firstFifty<Path>()) {
            lengths.insert(test.moveCount());
            if (test.moveCount() == 1)
                alone.insert(strideOf(test.squares()[0], test.squares()[1]));
        }
        QVERIFY(std::ranges::includes(alone, stridesOf(Piece::King)));
        QVERIFY(std::ranges::includes(alone, stridesOf(Piece::Knight)));
        QVERIFY(std::ranges::includes(alone,
                                      std::set<Stride>{{0, 2}, {0, -2}, {2, 0}, {-2, 0}, {0, 3}, {0, -3}}));
        QVERIFY(lengths.contains(0));
        QVERIFY(lengths.contains(1000));
    }

    void everySlipInHighlightsShows() {
        const std::vector<Highlights> tests = firstFifty<Highlights>();
        for (const Piece piece : Highlights::candidates) {
            const auto shows = [&](const Slip& slip) {
                return std::ranges::any_of(tests, [&](const Highlights& test) {
                    return fitsWith(slip, test.lit, piece) != fits(test, piece);
                });
            };
            QVERIFY(!shows({}));
            QVERIFY2(std::ranges::all_of(slipsFor(piece), shows), std::string(name(piece)).c_str());
        }
    }

    void everyConditionOnDiceDecidesAlone() {
        static const std::set<QString> possible = [] {
            std::set<QString> all;
            Generator generator(Kind::Dice, 99);
            for (int i = 0; i < 3000; ++i)
                all.merge(conditionsIn(std::get<Dice>(generator.next())));
            return all;
        }();
        std::set<QString> met;
        for (const Dice& test : firstFifty<Dice>())
            met.merge(conditionsIn(test));
        QVERIFY(possible.size() > 100);
        for (const QString& condition : possible)
            QVERIFY2(met.contains(condition), qPrintable(condition));
    }
};

QTEST_APPLESS_MAIN(DesignedTest)
#include "designed_test.moc"
