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
    void everyAnswerKeepsComingAndNoTestComesTwice() {
        constexpr PerKind<std::size_t> possible{{{Kind::Path, 14}, {Kind::Highlights, 12}, {Kind::Dice, 79}}};
        for (const Kind kind : allKinds) {
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const std::vector<Puzzle> puzzles = run(kind, seed, 3000);
                QVERIFY(answersIn(std::span(puzzles).first(50)) >= std::min<std::size_t>(possible[kind], 40));
                std::map<Answer, int> lastTurns;
                std::set<std::string> texts;
                for (int turn = 0; const Puzzle& puzzle : puzzles) {
                    ++turn;
                    QVERIFY(turn - std::exchange(lastTurns[solve(puzzle)], turn) <= 500);
                    QVERIFY2(texts.insert(toText(puzzle)).second || turn > 2000, toText(puzzle).c_str());
                }
                QCOMPARE(answersIn(std::span(puzzles).last(500)), possible[kind]);
                QVERIFY(std::ranges::none_of(
                    samples(kind), [&](const Puzzle& sample) { return texts.contains(toText(sample)); }));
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

    /// The digest changes with the recipes, but must never differ between compilers or platforms.
    void aSeedGivesTheSamePuzzlesEverywhere() {
        QCryptographicHash digest(QCryptographicHash::Sha1);
        for (const Kind kind : allKinds) {
            for (const Puzzle& puzzle : run(kind, 1, 300))
                digest.addData(textOf(puzzle).toUtf8());
            QVERIFY(run(kind, 1, 20) != run(kind, 2, 20));
        }
        QCOMPARE(digest.result().toHex().left(12), "1eedd5953eb9");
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
