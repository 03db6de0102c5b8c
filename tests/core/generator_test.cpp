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
                    int& lastTurn = lastTurns[solve(puzzle)];
                    QCOMPARE_LE(turn - lastTurn, 500);
                    lastTurn = turn;
                    const bool isNew = texts.insert(toText(puzzle)).second;
                    if (turn <= 2000)
                        QVERIFY2(isNew, toText(puzzle).c_str());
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
        QCOMPARE(digest.result().toHex().left(12), "11c4bae02a85");
    }

    void shrinkingKeepsThePromisesAndEnds() {
        for (const Kind kind : allKinds) {
            int shrunk = 0;
            for (Puzzle puzzle : run(kind, 3, 30)) {
                int steps = 0;
                for (auto simpler = simplerPuzzles(puzzle); !simpler.empty();
                     simpler = simplerPuzzles(puzzle)) {
                    QVERIFY(std::ranges::all_of(simpler, meetsConstraints));
                    ++steps;
                    QCOMPARE_LT(steps, 100);
                    puzzle = simpler.front();
                }
                shrunk += steps > 0 ? 1 : 0;
            }
            QCOMPARE_GT(shrunk, 15);
        }
    }
};

QTEST_APPLESS_MAIN(GeneratorTest)
#include "generator_test.moc"
