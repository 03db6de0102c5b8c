#include "support/puzzles.h"
#include "support/reference.h"

#include <lineup/internal/face_verdicts.h>
#include <lineup/internal/move_verdicts.h>
#include <lineup/internal/placements.h>

#include <QTest>

using namespace lineup;
using namespace lineup::test;

namespace {

bool allPass(const std::vector<bool>& verdicts) {
    return std::ranges::count(verdicts, false) == 0;
}

int changesBetween(const Dice& one, const Dice& other) {
    int changes = 0;
    for (int index = 0; index < Dice::faceCount; ++index) {
        const Face a = one.faces().at(index);
        const Face b = other.faces().at(index);
        changes +=
            (a.colour == b.colour ? 0 : 1) + (a.style == b.style ? 0 : 1) + (a.number == b.number ? 0 : 1);
    }
    return changes;
}

/// Whether that many changes to a colour, a style or a number can make the faces keep the rule.
bool canBeMended(const Dice::Faces& faces, Collector collector, int changes) {
    if (changes < 0)
        return false;
    if (Dice::showing(faces) && reference::keepsRule(collector, faces))
        return true;
    bool found = false;
    const auto tryEach = [&](int index, auto part, const auto& values) {
        for (const auto value : values) {
            Dice::Faces changed = faces;
            changed.at(index).*part = value;
            found = found || canBeMended(changed, collector, changes - 1);
        }
    };
    for (int index = 0; index < Dice::faceCount; ++index) {
        tryEach(index, &Face::colour, allColours);
        tryEach(index, &Face::style, allStyles);
        tryEach(index, &Face::number, allNumbers);
    }
    return found;
}

} // namespace

/// The verdicts on single moves and faces, and the nearest puzzles that fit.
class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void eachMoveIsJudgedByItself() {
        Random random(1);
        for (int run = 0; run < 2000; ++run) {
            const Path walk = nearlyPath(random);
            const Piece piece = random.pick(Path::candidates);
            const std::vector<bool> verdicts = moveVerdicts(walk, piece);
            QCOMPARE(std::ssize(verdicts), walk.moveCount() + 1);
            QCOMPARE(verdicts[0], reference::canStart(piece, walk.squares()[0]));
            for (int move = 1; move <= walk.moveCount(); ++move) {
                QCOMPARE(verdicts[move],
                         !reference::firstBadMove(piece, walk.squares().subspan(move - 1, 2)));
                QCOMPARE(verdicts[move], !faultAt(walk, piece, move));
            }
            QCOMPARE(allPass(verdicts), !reference::firstBadMove(piece, walk.squares()));
        }
    }

    void everyFaceThatTakesPartFails_data() {
        QTest::addColumn<QString>("faces");
        QTest::addColumn<Collector>("collector");
        QTest::addColumn<std::vector<bool>>("verdicts");
        QTest::newRow("two even faces")
            << "W .. W ... W ...." << Collector::Mark << std::vector{false, true, false};
        QTest::newRow("a pair") << "G 1 R 2 G 3" << Collector::Max << std::vector{false, true, false};
        QTest::newRow("three alike") << "G 1 G 2 G 3" << Collector::Max << std::vector{false, false, false};
        QTest::newRow("one against two")
            << "G 1 G 2 Y 3" << Collector::Patrick << std::vector{false, false, false};
        QTest::newRow("one that is wrong alone")
            << "G 1 G 2 W 3" << Collector::Patrick << std::vector{true, true, false};
    }

    void everyFaceThatTakesPartFails() {
        QFETCH(const QString, faces);
        QFETCH(const Collector, collector);
        QFETCH(const std::vector<bool>, verdicts);
        QCOMPARE(faceVerdicts(std::get<Dice>(dice(faces)), collector), verdicts);
    }

    void aDieIsMendedWithTheFewestChanges() {
        const std::vector<Dice> views = reference::everyView();
        Random random(1);
        for (int run = 0; run < 150; ++run) {
            const Dice view = views.at(random.below(static_cast<int>(views.size())));
            const Collector collector = Dice::candidates.at(run % Dice::candidates.size());
            QCOMPARE(allPass(faceVerdicts(view, collector)), reference::keepsRule(collector, view.faces()));
            const Dice mended = nearestFit(view, collector);
            QVERIFY(reference::keepsRule(collector, mended.faces()));
            QVERIFY(!canBeMended(view.faces(), collector, changesBetween(view, mended) - 1));
        }
    }

    void noPlaceDoesBetterThanTheBestPlacements() {
        Random random(1);
        for (int run = 0; run < 400; ++run) {
            const Highlights puzzle = nearlyHighlights(random);
            const Piece piece = random.pick(Highlights::candidates);
            const std::vector<Placement> best = bestPlacements(puzzle, piece);
            const int fewest = best.front().wrong.size();
            SquareSet origins;
            for (const Placement& placement : best) {
                origins.insert(placement.origin);
                QVERIFY(reference::origins(piece, placement.moves).contains(placement.origin));
                QCOMPARE(placement.moves ^ puzzle.lit, placement.wrong);
                QCOMPARE(placement.wrong.size(), fewest);
            }
            for (const Square origin : SquareSet::all()) {
                const int wrong = reference::fewestWrong(piece, origin, puzzle.lit);
                QCOMPARE_GE(wrong, fewest);
                QCOMPARE(origins.contains(origin), wrong == fewest);
            }
            if (fewest > 0)
                QCOMPARE(prove(puzzle, piece).fault.value().toggle, best.front().wrong);
        }
    }

    void aClashIsNamedExactlyWhenThePlacesDisagree() {
        Random random(1);
        int clashCount = 0;
        for (int run = 0; run < 1000; ++run) {
            const Highlights puzzle = nearlyHighlights(random);
            const Piece piece = random.pick(Highlights::candidates);
            const std::vector<Placement> best = bestPlacements(puzzle, piece);
            const bool agree =
                std::ranges::count(best, best.front().wrong, &Placement::wrong) == std::ssize(best);
            const std::optional<HighlightsFault> clash = clashBetweenPlacements(puzzle, piece);
            QCOMPARE(clash.has_value(), !agree);
            if (clash) {
                ++clashCount;
                QVERIFY(!reference::reachesAll(piece, puzzle.lit, clash->squares));
            }
        }
        QCOMPARE_GT(clashCount, 100);
    }

    void theClashIsBetweenTheDisputedSquares() {
        QCOMPARE(clashBetweenPlacements(lit("c4 c5 h1"), Piece::Knight).has_value(), true);
        QCOMPARE(clashBetweenPlacements(lit("a1 g4 g5"), Piece::King).has_value(), false);
        QCOMPARE(clashBetweenPlacements(lit("c4 c5"), Piece::Bishop).value().squares, lit("c4 c5").lit);
    }
};

QTEST_APPLESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
