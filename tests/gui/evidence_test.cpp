#include "gui/editors/board_view.h"
#include "support/user.h"

using namespace lineup;
using namespace lineup::test;

namespace {

/// A rook can make every move but the ninth, from f6 to g5.
constexpr auto twentyMoves = "a1 a4 d4 d7 g7 g2 b2 b6 f6 g5 g3 c3 c8 h8 h5 e5 e4 f4 f1 h1 h2";

QString pathOnShow(const User& user) {
    return user.text("puzzleText").simplified().section(' ', 1);
}

const app::Strip& stripOf(const User& user, const QString& candidate) {
    user.waitForLayout();
    return user.see<app::LineupView>("lineup")->rowLayout().strips.at(user.indexOfRow(candidate));
}

/// The first move or face of each cell that fails.
QList<int> failingCells(const app::Strip& strip) {
    QList<int> cells;
    for (const app::StripCell& cell : strip) {
        if (cell.firstFailure)
            cells << cell.first;
    }
    return cells;
}

int stripCount(const User& user) {
    const QList<app::CandidateRow>& rows = user.see<app::LineupView>("lineup")->rows();
    return static_cast<int>(
        std::ranges::count_if(rows, [](const auto& row) { return !row.evidence.empty(); }));
}

bool joins(const app::BoardScene& scene, Square from, Square to) {
    const auto isThatMove = [&](const auto& arrow) { return arrow.from == from && arrow.to == to; };
    return std::ranges::any_of(scene.arrows, isThatMove) || scene.trace.at(from.index()).contains(to) ||
           scene.trace.at(to.index()).contains(from);
}

} // namespace

/// The strips in the lineup, and the whole path on the board.
class EvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void aStripHasACellForTheStartAndEachMove() {
        const User user;
        user.paste(twentyMoves);
        QCOMPARE(stripOf(user, "Rook").size(), 21);
        QCOMPARE(failingCells(stripOf(user, "Rook")), QList{9});
        QVERIFY(failingCells(stripOf(user, "Queen")).isEmpty());
        QCOMPARE(user.rowNamed("Rook"),
                 "Rook, does not fit, Move 9, f6 to g5, is not along a rank or a file, fails on: move 9");
        VERIFY_CONTAINS(user.rowNamed("White pawn"),
                        "fails on: starting square, move 1, move 2, move 3, move 4 and 16 more");
    }

    void inALongPathACellStandsForSeveralMoves() {
        const User user;
        user.choose("Path: 1,000 moves, and the last one decides");
        const app::Strip strip = stripOf(user, "Rook");
        QCOMPARE(strip.front().last, 0);
        for (std::size_t cell = 1; cell < strip.size(); ++cell)
            QCOMPARE(strip[cell].first, strip[cell - 1].last + 1);
        QCOMPARE(strip.back().last, 1000);
        QCOMPARE(failingCells(strip), QList{strip.back().first});
        user.clickStrip("Rook", strip.back().first);
        VERIFY_CONTAINS(user.text("caption"), "Rook: move 1000 is impossible.");
    }

    void aClickOnACellShowsItsMoveButTheNextGoesAtTheEnd() {
        const User user;
        user.paste(twentyMoves);
        user.clickStrip("Rook", 3);
        QCOMPARE(user.text("caption"), "Rook can make move 3, from d4 to d7. But it cannot make move 9.");
        user.press("Right");
        QCOMPARE(user.text("position"), "Move 4 of 20");
        user.clickStrip("Bishop", 12);
        QCOMPARE(user.text("caption"),
                 "Bishop: move 12 is impossible. Dots show its moves from c3. Click one to mend it.");
        user.clickSquares("a8");
        QCOMPARE(pathOnShow(user), QString(twentyMoves) + " a8");
    }

    void askingWhyDoesNotMoveThePlaceOfTheNextMove() {
        const User user;
        user.paste(twentyMoves);
        user.clickRowNamed("Bishop");
        QCOMPARE(user.text("position"), "Move 1 of 20");
        user.turnWheel(240);
        QCOMPARE(user.text("position"), "Move 3 of 20");
        user.clickRowNamed("Bishop");
        QCOMPARE(user.text("position"), "Move 20 of 20");
        user.clickSquares("a8");
        QCOMPARE(pathOnShow(user), QString(twentyMoves) + " a8");
    }

    void aMendedMoveAndItsUndoStayInView() {
        const User user;
        user.paste(twentyMoves);
        user.clickStrip("Rook", 9);
        user.clickSquares("g6");
        QCOMPARE(pathOnShow(user), QString(twentyMoves).replace("g5", "g6"));
        QCOMPARE(user.text("caption"), "Rook can make move 9, from f6 to g6.");
        user.press("Esc");
        user.clickSquares("a8");
        user.press("Ctrl+Z");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("position"), "Move 9 of 20");
        QCOMPARE(user.square("g5").left(10), "g5, step 9");
        user.clickSquares("a8");
        QCOMPARE(pathOnShow(user), QString(twentyMoves) + " a8");
    }

    void undoingACutShowsWhereItWas() {
        const User user;
        user.paste(twentyMoves);
        user.turnWheel(-11 * 120);
        user.click("cut");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("position"), "Move 10 of 20");
    }

    void aCutDuringADragSavesNoPreview() {
        const User user;
        user.turnWheel(-120);
        for (const char* key : {"4", "E", "M"}) // Picks up the point on e4.
            user.press(key);
        user.press("Left");
        user.click("cut");
        QCOMPARE(pathOnShow(user), "e2 e4 e5");
    }

    void undoingTheOnlyPointUnderAPressedMouseIsSafe() {
        const User user;
        user.press("Ctrl+N");
        user.clickSquares("d4");
        user.clickRowNamed("Knight");
        user.hoverSquare("e6");
        QTest::mousePress(user.see("board"), Qt::LeftButton, {}, user.placeOf("board", "e6"));
        user.press("Ctrl+Z");
        user.letGo("e6");
        QCOMPARE(user.text("headline"), "No path yet");
    }

    void everyMoveIsAnArrowOrPartOfTheTrace() {
        Random random(1);
        for (int run = 0; run < 300; ++run) {
            std::vector<Square> points{random.pick(SquareSet::all())};
            for (int count = random.below(200); count > 0; --count)
                points.push_back(random.pick(SquareSet::all() - SquareSet{points.back()}));
            const Path walk = Path::through(points).value();
            const app::Viewpoint viewpoint{.inspected = random.below(walk.moveCount() + 1)};
            const auto scene = std::get<app::BoardScene>(app::illustrate(walk, viewpoint).scene);
            for (int move = 1; move <= walk.moveCount(); ++move)
                QVERIFY(joins(scene, points[move - 1], points[move]));
            for (const Square square : points)
                QCOMPARE(std::ranges::count(scene.waypoints, square, &app::BoardScene::Waypoint::square), 1);
        }
    }

    void aSavedPictureHasTheWholePath() {
        const User user;
        user.paste(twentyMoves);
        QCOMPARE(user.square("a1"), "a1, step 0");
        QCOMPARE(user.square("a4"), "a4, on the path");
        user.choose("copyPicture");
        const QImage picture = QApplication::clipboard()->image();
        // The first move crosses a2, and none crosses a6.
        const int cell = 121;
        const QPoint a2(16 + (cell / 2), 16 + (6 * cell) + (cell / 2));
        QCOMPARE(picture.pixelColor(a2), app::fixedColour::trace);
        QCOMPARE(picture.pixelColor(a2 - QPoint(0, 4 * cell)), app::fixedColour::lightSquare);
    }

    void aPointOfTheTraceCanBeDragged() {
        const User user;
        user.paste(twentyMoves);
        user.drag("a4", "a5");
        QCOMPARE(pathOnShow(user), QString(twentyMoves).replace("a4", "a5"));
        QCOMPARE(user.square("a5"), "a5, step 1");
    }

    void movesThatOverlapLieSideBySide() {
        const auto scene = std::get<app::BoardScene>(app::illustrate(path("a1 a8 a4 h4"), {}).scene);
        const app::BoardGeometry geometry({0, 0, 800, 800}, false);
        const QLineF up = geometry.line(scene.arrows.at(0));
        const QLineF down = geometry.line(scene.arrows.at(1));
        QCOMPARE(up.dx(), 0);
        QCOMPARE(down.dx(), 0);
        QCOMPARE_GT(std::abs(up.x1() - down.x1()), 10);
        QCOMPARE(scene.arrows.at(2).lane, 0);
    }

    void everyFaceIsTickedOrCrossed() {
        const User user;
        user.paste("W .. W ... W ....");
        QCOMPARE(failingCells(stripOf(user, "Mark")), (QList{0, 2}));
        user.clickStrip("Mark", 2);
        QCOMPARE(user.rows("die"),
                 (QStringList{"Top face: 2, white, dots, crossed", "Left face: 3, white, dots, ticked",
                              "Right face: 4, white, dots, crossed"}));
        VERIFY_CONTAINS(user.rowNamed("Mark"),
                        "The 4 breaks the rule too, fails on: top face and right face");
        user.clickTab("facePicker", "black");
        QCOMPARE(user.text("puzzleText"), "W ..\nW ...\nB ....");
    }

    void aDieIsMadeToFitInOneStep() {
        const User user;
        user.paste("W .. W ... W ....");
        QVERIFY(!user.see("applyNearest"));
        user.clickRowNamed("Mark");
        user.click("applyNearest");
        QCOMPARE(user.text("puzzleText"), "B ..\nW ...\nB ....");
        QVERIFY(!user.see("applyNearest"));
        user.press("Ctrl+Z");
        QCOMPARE(user.text("puzzleText"), "W ..\nW ...\nW ....");
    }

    void stripsGiveNoHiddenAnswerAway() {
        const User user;
        QCOMPARE(stripCount(user), 7);
        user.press("Ctrl+H");
        QCOMPARE(stripCount(user), 0);
        user.press("Ctrl+R");
        user.press("Ctrl+I");
        user.press("Ctrl+I");
        QCOMPARE(stripCount(user), 0);
        user.clickRowNamed("Queen");
        user.click("check");
        QCOMPARE(stripCount(user), 7);
    }

    void aTranslatedCollectorAlsoHasTheJudgesName() {
        const User user;
        user.press("Ctrl+3");
        QVERIFY(user.rowNamed("John").startsWith("John, "));
        user.choose("Русский");
        QVERIFY(user.rowNamed("Джон").startsWith("Джон (John), "));
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, EvidenceTest>(argc, argv);
}
#include "evidence_test.moc"
