#include "support/puzzles.h"
#include "support/reference.h"

#include <lineup/internal/board.h>

#include <QTest>

#include <set>

using namespace lineup;
using namespace lineup::test;

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data() {
        QTest::addColumn<QString>("walk");
        QTest::addColumn<QString>("answer");
        QTest::newRow("one step") << "e2 e3" << "white pawn\nrook\nqueen\nking\n";
        QTest::newRow("two from home") << "e2 e4 e5" << "white pawn\nrook\nqueen\n";
        QTest::newRow("two from elsewhere") << "e3 e5" << "rook\nqueen\n";
        QTest::newRow("onto the last rank") << "e7 e8" << "white pawn\nrook\nqueen\nking\n";
        QTest::newRow("no black pawn on rank 8") << "e8 e7" << "rook\nqueen\nking\n";
        QTest::newRow("no white pawn on rank 1") << "e1" << "black pawn\nknight\nbishop\nrook\nqueen\nking\n";
        QTest::newRow("nobody") << "g1 f3 f4" << "";
        QTest::newRow("a square twice") << "e2 e2" << "";
    }

    void answers() {
        QFETCH(const QString, walk);
        QTEST(textOf(solve(path(walk))), "answer");
    }

    void everyPathOfUpToTwoMoves() {
        // For each candidate, and then for nobody.
        using Counts = std::array<int, 8>;
        constexpr std::array<Counts, 3> expected{{{56, 56, 64, 64, 64, 64, 64, 0},
                                                  {56, 56, 336, 560, 896, 1456, 420, 2304},
                                                  {48, 48, 2008, 5120, 12544, 33344, 2940, 226792}}};
        std::set<Answer> different;
        for (int moveCount = 0; moveCount < 3; ++moveCount) {
            Counts counts{};
            // Each six bits of the code are one square.
            for (int code = 0; code < 64 << (6 * moveCount); ++code) {
                std::vector<Square> list{Square::fromIndex(code), Square::fromIndex(code >> 6),
                                         Square::fromIndex(code >> 12)};
                list.resize(moveCount + 1);
                const Path walk = Path::through(list).value();
                const Answer answer = solve(walk);
                QVERIFY(answer == reference::answer(walk));
                for (int i = 0; i < 7; ++i)
                    counts.at(i) += answer.contains(i) ? 1 : 0;
                counts.back() += answer.empty() ? 1 : 0;
                different.insert(answer);
            }
            QCOMPARE(counts, expected.at(moveCount));
        }
        QCOMPARE(different.size(), 15);
    }

    void proofsNameTheFirstBadMove() {
        std::vector<Path> paths;
        for (const Square from : SquareSet::all()) {
            for (const Square to : SquareSet::all())
                paths.push_back(Path::through({from, to}).value());
        }
        Random random(1);
        std::generate_n(std::back_inserter(paths), 5000, [&] { return nearlyPath(random); });
        for (const Path& walk : paths) {
            QVERIFY(solve(walk) == reference::answer(walk));
            for (const Piece piece : Path::candidates) {
                const auto fault = prove(walk, piece).fault;
                QCOMPARE(fault ? std::optional(fault->move) : std::nullopt,
                         reference::firstBadMove(piece, walk.squares()));
            }
        }
    }

    void answersCombineAsSets() {
        const Answer straight = solve(path("e2 e4"));
        const Answer slanting = solve(path("e2 f3"));
        QCOMPARE(namesIn(straight & slanting), "queen");
        QCOMPARE(namesIn(straight | slanting), "white pawn, bishop, rook, queen, king");
        QCOMPARE(namesIn(straight ^ slanting), "white pawn, bishop, rook, king");
        QCOMPARE(namesIn(Answer::everyone(Kind::Path) - straight), "black pawn, knight, bishop, king");
    }

    void squaresBetweenLieOnOneLine() {
        const auto among = [](const char* ends) { return between(squares(ends)[0], squares(ends)[1]); };
        QVERIFY(among("a1 d4") == lit("b2 c3").lit);
        QVERIFY(among("e5 e2") == lit("e4 e3").lit);
        for (const char* ends : {"a1 b2", "g1 f3", "e4 e4"})
            QVERIFY(among(ends).empty());
    }

    void anAnswerHoldsOnlyCandidates() {
        Answer answer(Kind::Highlights);
        for (const int number : {-1, 5, 9, 32, 4})
            answer.insert(number);
        QCOMPARE(textOf(answer), "1\nrook\n");
    }

    void aPathCannotBeEmptyOrTooLong() {
        QVERIFY(!Path::through({}));
        QVERIFY(Path::through(std::vector<Square>(10'001)));
        QVERIFY(!Path::through(std::vector<Square>(10'002)));
    }
};

QTEST_APPLESS_MAIN(PathTest)
#include "path_test.moc"
