#include "support/puzzles.h"
#include "support/reference.h"

#include <QTest>

#include <map>

using namespace lineup;
using namespace lineup::test;

class HighlightsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const Piece piece : Highlights::candidates) {
            m_sets[piece] = reference::everyMoveSet(piece);
            for (const std::uint64_t set : m_sets[piece])
                m_setsBySize[piece].at(std::popcount(set)).push_back(set);
        }
        Random random(1);
        m_grids = {{}, {SquareSet::all()}, {~lit("d4").lit}};
        std::generate_n(std::back_inserter(m_grids), 3000, [&] { return nearlyHighlights(random); });
    }

    void answers_data() {
        QTest::addColumn<QString>("squares");
        QTest::addColumn<QString>("answer");
        QTest::newRow("sample 1") << "c5 c4" << "3\nking queen rook\n";
        QTest::newRow("sample 2") << "c5 c4 g3" << "0\n";
        QTest::newRow("sample 3") << "c5 d5 c4 d3" << "2\nking queen\n";
        QTest::newRow("sample 4") << "a6 a4 b3" << "1\nknight\n";
        QTest::newRow("hemmed in") << "" << "5\nbishop king knight queen rook\n";
    }

    void answers() {
        QFETCH(const QString, squares);
        QTEST(textOf(solve(lit(squares))), "answer");
    }

    void everySetThatFits() {
        const std::map<Piece, std::size_t> sizes{{Piece::Bishop, 4878},
                                                 {Piece::King, 8390},
                                                 {Piece::Knight, 4888},
                                                 {Piece::Queen, 1'661'668},
                                                 {Piece::Rook, 13'838}};
        std::map<Answer, int> counts;
        for (int i = 0; i < 5; ++i) {
            const auto& sets = m_sets[Highlights::candidates.at(i)];
            QCOMPARE(sets.size() - 1, sizes.at(Highlights::candidates.at(i)));
            for (const std::uint64_t set : std::span(sets).subspan(1)) {
                const Answer answer = solve(Highlights{SquareSet::fromBits(set)});
                QVERIFY(answer.contains(i));
                ++counts[answer];
            }
        }
        // A set is met once for each piece that has it, so a name too many would spoil its count.
        QMap<QString, double> byAnswer;
        for (const auto& [answer, count] : counts)
            byAnswer[namesIn(answer)] = static_cast<double>(count) / answer.size();
        const QMap<QString, double> expected{{"queen", 1'636'218},
                                             {"queen, rook", 12'688},
                                             {"king, queen", 6988},
                                             {"knight", 4354},
                                             {"bishop, queen", 4092},
                                             {"king, queen, rook", 892},
                                             {"bishop, knight, queen", 280},
                                             {"bishop, king, queen", 252},
                                             {"bishop, king, knight, queen, rook", 250},
                                             {"bishop, king, queen, rook", 4},
                                             {"king, knight, queen, rook", 4}};
        QCOMPARE(byAnswer, expected);
    }

    void nearMissesMatchTheReference() {
        for (const Highlights& grid : m_grids)
            QVERIFY2(solve(grid) == reference::answer(grid), toText(grid).c_str());
    }

    void everyOriginWithItsBlockersGivesTheLitSquares() {
        for (const Highlights& grid : m_grids) {
            for (const Piece piece : Highlights::candidates) {
                const HighlightsProof proof = prove(grid, piece);
                QVERIFY(proof.origins == reference::origins(piece, grid.lit));
                QCOMPARE(proof.fault.has_value(), proof.origins.empty());
                for (const Square origin : proof.origins)
                    QVERIFY(reference::movesAmong(piece, origin, blockers(grid, piece, origin)) == grid.lit);
            }
        }
    }

    void contradictionsAreRealWithNoneToSpare() {
        for (const auto& [grid, piece, fault] : faults()) {
            QVERIFY((fault.squares - grid.lit).empty());
            QVERIFY(!reference::reachesAll(piece, grid.lit, fault.squares));
            for (const Square spare : fault.squares)
                QVERIFY(reference::reachesAll(piece, grid.lit, fault.squares - SquareSet{spare}));
        }
    }

    void nearestMatchesFitAndNoneIsNearer() {
        for (const auto& [grid, piece, fault] : faults()) {
            QVERIFY(std::ranges::binary_search(m_sets[piece], (grid.lit ^ fault.toggle).bits()));
            const int distance = fault.toggle.size();
            const auto isNearer = [&, bits = grid.lit.bits()](std::uint64_t set) {
                return std::popcount(set ^ bits) < distance;
            };
            for (int size = std::max(0, grid.lit.size() - distance + 1);
                 size < std::min(sizeCount, grid.lit.size() + distance); ++size)
                QVERIFY(std::ranges::none_of(m_setsBySize[piece].at(size), isNearer));
        }
    }

    void reasons() {
        using enum HighlightsFault::Reason;
        QCOMPARE(prove(lit("c4 c5"), Piece::Bishop).fault->reason, OutOfReach);
        QCOMPARE(prove(lit("a1 a5"), Piece::Rook).fault->reason, Gap);
        QCOMPARE(prove(Highlights{SquareSet::all()}, Piece::Queen).fault->reason, NowhereToStand);
        QVERIFY(!fits(lit("e3"), Piece::WhitePawn));
    }

private:
    struct Miss {
        Highlights grid;
        Piece piece;
        HighlightsFault fault;
    };

    /// A queen has at most 27 moves.
    static constexpr int sizeCount = 28;

    std::vector<Miss> faults() const {
        std::vector<Miss> all;
        for (const Highlights& grid : m_grids) {
            for (const Piece piece : Highlights::candidates) {
                if (const auto fault = prove(grid, piece).fault)
                    all.push_back({.grid = grid, .piece = piece, .fault = *fault});
            }
        }
        return all;
    }

    std::map<Piece, std::vector<std::uint64_t>> m_sets;
    std::map<Piece, std::array<std::vector<std::uint64_t>, sizeCount>> m_setsBySize;
    std::vector<Highlights> m_grids;
};

QTEST_APPLESS_MAIN(HighlightsTest)
#include "highlights_test.moc"
