#include "support/puzzles.h"

#include <lineup/internal/generate.h>
#include <lineup/internal/validate.h>

#include <QCryptographicHash>
#include <QTest>

#include <set>

using namespace lineup;
using namespace lineup::test;

namespace {

std::vector<Puzzle> run(Kind kind, std::uint64_t seed, int count) {
    Generator generator(kind, seed);
    std::vector<Puzzle> puzzles;
    std::generate_n(std::back_inserter(puzzles), count, [&] { return generator.next(); });
    return puzzles;
}

std::size_t answersIn(std::span<const Puzzle> puzzles) {
    std::set<Answer> answers;
    for (const Puzzle& puzzle : puzzles)
        answers.insert(solve(puzzle));
    return answers.size();
}

template <typename Type>
std::vector<Type> dealt(Kind kind, Level level) {
    Dealer dealer(1);
    std::vector<Type> puzzles;
    std::generate_n(std::back_inserter(puzzles), 100,
                    [&] { return std::get<Type>(dealer.deal(kind, level)); });
    return puzzles;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void answersAreSpread() {
        constexpr std::array<std::size_t, 3> possible{14, 12, 79};
        constexpr std::array<std::size_t, 3> amongFifty{14, 12, 40};
        for (const Kind kind : allKinds) {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const std::vector<Puzzle> puzzles = run(kind, seed, 1000);
                QVERIFY(answersIn(std::span(puzzles).first(50)) >= amongFifty.at(static_cast<int>(kind)));
                for (std::size_t start = 0; start <= 500; start += 125)
                    QCOMPARE(answersIn(std::span(puzzles).subspan(start, 500)),
                             possible.at(static_cast<int>(kind)));
            }
        }
    }

    void testsAreValidAndReadBack() {
        for (const Kind kind : allKinds) {
            for (const Puzzle& puzzle : run(kind, 7, 2000)) {
                QVERIFY2(!validate(toText(puzzle), kind), toText(puzzle).c_str());
                QVERIFY(read(toText(puzzle)).puzzle == puzzle);
            }
        }
    }

    void cornersComeInTheFirstFifty() {
        std::set<int> lengths;
        for (const Puzzle& puzzle : run(Kind::Path, 1, 50))
            lengths.insert(std::get<Path>(puzzle).moveCount());
        QVERIFY(lengths.contains(0) && lengths.contains(1000));

        std::set<Colour> colours;
        std::set<std::pair<Number, Style>> numerals;
        for (const Puzzle& puzzle : run(Kind::Dice, 1, 50)) {
            for (const Face face : std::get<Dice>(puzzle).faces()) {
                colours.insert(face.colour);
                numerals.emplace(face.number, face.style);
            }
        }
        QCOMPARE(colours.size(), 8);
        QCOMPARE(numerals.size(), 18);
    }

    /// The digest changes with the recipes, but must never differ between compilers or platforms.
    void aSeedGivesTheSamePuzzlesEverywhere() {
        QCryptographicHash digest(QCryptographicHash::Sha1);
        for (const Kind kind : allKinds) {
            for (const Puzzle& puzzle : run(kind, 1, 300))
                digest.addData(textOf(puzzle).toUtf8());
            QVERIFY(run(kind, 1, 20) != run(kind, 2, 20));
        }
        QCOMPARE(digest.result().toHex().left(12), "597026f3b374");
    }

    void shrinkingKeepsThePromisesAndEnds() {
        for (const Kind kind : allKinds) {
            for (Puzzle puzzle : run(kind, 3, 30)) {
                int steps = 0;
                for (auto simpler = simplerPuzzles(puzzle); !simpler.empty();
                     simpler = simplerPuzzles(puzzle)) {
                    QVERIFY(std::ranges::all_of(simpler, keepsPromises) && ++steps < 100);
                    puzzle = simpler.front();
                }
            }
        }
    }

    void pathLevelsDiffer() {
        for (const Path& easy : dealt<Path>(Kind::Path, Level::Easy))
            QCOMPARE(easy.moveCount(), 1);
        for (const Path& medium : dealt<Path>(Kind::Path, Level::Medium))
            QVERIFY(medium.moveCount() >= 2 && medium.moveCount() <= 4);
        const auto hard = dealt<Path>(Kind::Path, Level::Hard);
        QCOMPARE(std::ranges::max(hard, {}, &Path::moveCount).moveCount(), 7);
    }

    void highlightsLevelsDiffer() {
        const auto needsNoBlockers = [](const Highlights& grid) {
            return std::ranges::any_of(Highlights::candidates, [&](Piece piece) {
                return std::ranges::any_of(SquareSet::all(),
                                           [&](Square origin) { return moves(piece, origin) == grid.lit; });
            });
        };
        const auto fitsNobody = [](const Highlights& grid) { return solve(grid).empty(); };
        QVERIFY(std::ranges::all_of(dealt<Highlights>(Kind::Highlights, Level::Easy), needsNoBlockers));
        QVERIFY(std::ranges::count_if(dealt<Highlights>(Kind::Highlights, Level::Medium), needsNoBlockers) <
                10);
        QVERIFY(std::ranges::none_of(dealt<Highlights>(Kind::Highlights, Level::Medium), fitsNobody));
        QVERIFY(std::ranges::any_of(dealt<Highlights>(Kind::Highlights, Level::Hard), fitsNobody));
    }

    void dealsVaryInTheirAnswers() {
        for (const Kind kind : allKinds) {
            for (const Level level : allLevels) {
                Dealer dealer(5);
                std::vector<Puzzle> puzzles;
                std::generate_n(std::back_inserter(puzzles), 12, [&] { return dealer.deal(kind, level); });
                QVERIFY(answersIn(puzzles) >= 4);
            }
        }
    }
};

QTEST_APPLESS_MAIN(GeneratorTest)
#include "generator_test.moc"
