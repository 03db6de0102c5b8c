#include "gui/drawing/portraits.h"
#include "support/reference.h"
#include "support/user.h"

using namespace lineup;
using namespace lineup::test;

namespace {

app::BoardScene sceneOf(const Puzzle& puzzle, const app::Viewpoint& viewpoint) {
    return std::get<app::BoardScene>(app::illustratePuzzle(puzzle, viewpoint).scene);
}

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void aPieceStepsAlongThePath() {
        const User user;
        user.clickRowNamed("Queen");
        QCOMPARE(user.square("g7"), "g7, step 3, the piece stands here");
        QCOMPARE(user.square("a1"), "a1, possible move");
        user.click("previousMove");
        QCOMPARE(user.text("caption"), "Queen can make move 2, from e4 to e5.");
        user.click("nextMove");
        QCOMPARE(user.text("position"), "Move 3 of 3");
    }

    void theFirstImpossibleMoveIsMarkedAndTheSelectionHolds() {
        const User user;
        user.clickRowNamed("Queen");
        user.press("Up");
        QCOMPARE(user.square("g7"), "g7, step 3, crossed");
        QCOMPARE(user.square("h5"), "h5, possible move");
        user.clickSquares("a1", Qt::RightButton);
        QCOMPARE(user.text("caption"), "Rook on e5. Dots show its next moves.");
    }

    void anArrowKeyWithAModifierSelectsNobody() {
        const User user;
        user.clickRowNamed("Queen");
        user.press("Esc");
        user.press("Ctrl+Down");
        QCOMPARE(user.square("g7"), "g7, step 3");
    }

    void otherPlacesAreMarkedAndSteppedThrough() {
        const User user;
        user.press("Ctrl+2");
        user.clickRowNamed("Rook");
        QCOMPARE(user.square("c3"), "c3, the piece stands here");
        QCOMPARE(user.square("c6"), "c6, one of its own pieces stands here, another place for the piece");
        QCOMPARE(user.square("b3"), "b3, one of its own pieces stands here");
        user.click("nextPlace");
        QCOMPARE(user.square("c6"), "c6, the piece stands here");
        QCOMPARE(user.text("place"), "2 of 2");
    }

    void aBlockerIsDrawnOnAnotherPlace() {
        const User user;
        user.press("Ctrl+2");
        user.clickRowNamed("King");
        QCOMPARE(user.square("b5"), "b5, one of its own pieces stands here, another place for the piece");
    }

    /// Reads the position back from the scene, and makes its moves with the reference.
    void aDrawnPositionHasTheLitMovesButForItsMarks() {
        Random random(1);
        for (int i = 0; i < 5000; ++i) {
            const Highlights puzzle = nearlyHighlights(random);
            const Piece piece = Highlights::candidates.at(i % 5);
            auto scene = sceneOf(puzzle, {.candidate = i % 5, .place = Square::fromIndex(i)});
            const Square origin = scene.mainPiece()->square;
            SquareSet occupied;
            for (const auto& mark : scene.pieces)
                occupied.insert(mark.square);
            QCOMPARE(occupied.size(), std::ssize(scene.pieces));
            QCOMPARE(scene.mainPiece()->piece, piece);
            QCOMPARE(reference::movesAmong(piece, origin, occupied - SquareSet{origin}),
                     (scene.lit - scene.faults) | scene.missing);
            QCOMPARE(scene.lit, puzzle.lit);
            QVERIFY((scene.faults - scene.lit).empty());
            QVERIFY((scene.missing & scene.lit).empty());
            const SquareSet wrong = scene.faults | scene.missing;
            QCOMPARE(wrong.size(), bestPlacements(puzzle, piece).front().wrong.size());
            if (wrong.empty() && !scene.lit.empty())
                QCOMPARE(scene.places | SquareSet{origin}, reference::origins(piece, puzzle.lit));
        }
    }

    void aMissIsExplainedFromTheNearestPlace_data() {
        QTest::addColumn<QString>("squares");
        QTest::addColumn<QString>("piece");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("caption");
        QTest::addColumn<QString>("mark");
        QTest::newRow("a stray square")
            << "a7 b6 c5 d4 e3 f2 h2 b8" << "Bishop" << "Nearest on g1, but from there it cannot reach b8"
            << "Bishop comes nearest on g1. From there it cannot reach b8." << "b8, lit, crossed";
        QTest::newRow("a missing square")
            << "b1 c1 a2 a4 a5" << "Rook" << "Nearest on a1, but then a3 would be lit too"
            << "Rook comes nearest on a1. It could also go to a3, where nothing is lit. Small pieces are blockers."
            << "a3, would be lit too";
        QTest::newRow("its own square")
            << "d3 d4 d5 c4 e4" << "Rook" << "Nearest on d4, but a piece’s own square is never lit"
            << "Rook comes nearest on d4. But a piece’s own square is never lit. Small pieces are blockers."
            << "d4, the piece stands here, lit, crossed";
        QTest::newRow("a clash")
            << "c5 c4" << "Bishop" << "Wherever it stands, it cannot reach both c4 and c5"
            << "Bishop comes nearest on b3. From there it cannot reach c5. No other square does better. Small pieces are blockers."
            << "c5, lit, crossed";
    }

    void aMissIsExplainedFromTheNearestPlace() {
        QFETCH(const QString, squares);
        QFETCH(const QString, piece);
        QFETCH(const QString, reason);
        QFETCH(const QString, caption);
        QFETCH(const QString, mark);
        const User user;
        user.paste("Highlights: " + squares);
        user.clickRowNamed(piece);
        QCOMPARE(user.rowNamed(piece), piece + ", does not fit, " + reason);
        QCOMPARE(user.text("caption"), caption);
        QCOMPARE(user.square(mark.left(2)), mark);
    }

    void theHintAndMakeItFitUseThePlaceInThePicture() {
        Random random(1);
        for (int i = 0; i < 500; ++i) {
            const Highlights puzzle = nearlyHighlights(random);
            auto scene = sceneOf(puzzle, {.candidate = i % 5});
            const auto elsewhere = sceneOf(puzzle, {.candidate = i % 5, .place = Square::fromIndex(i)});
            QCOMPARE(elsewhere.faults | elsewhere.missing, scene.faults | scene.missing);
            QCOMPARE(sceneOf(puzzle, {.candidate = i % 5, .hintOnly = true}).hints,
                     SquareSet{scene.mainPiece()->square});
            const auto fault = prove(puzzle, Highlights::candidates.at(i % 5)).fault;
            QCOMPARE(scene.faults | scene.missing, fault ? fault->toggle : SquareSet());
        }
    }

    void noPawnBlocksOnTheFirstOrLastRank() {
        SquareSet pawns;
        SquareSet officers;
        for (int step = 0; step < 64 * 5; ++step) {
            const auto scene =
                sceneOf(Highlights(), {.candidate = step % 5, .place = Square::fromIndex(step / 5)});
            for (const auto& figure : scene.pieces) {
                const bool isPawn = figure.piece == Piece::BlackPawn || figure.piece == Piece::WhitePawn;
                if (figure.role == app::BoardScene::PieceRole::Blocker)
                    (isPawn ? pawns : officers).insert(figure.square);
            }
        }
        const SquareSet edges = lit("a1 b1 c1 d1 e1 f1 g1 h1 a8 b8 c8 d8 e8 f8 g8 h8").lit;
        QCOMPARE(officers, edges);
        QCOMPARE(pawns, SquareSet::all() - edges);
    }

    void theNearestMatchIsOneUndoStep() {
        const User user;
        user.paste(textOf(Puzzle(lit("c4 c5 g3 h8"))));
        user.clickRowNamed("King");
        QCOMPARE(user.square("g3"), "g3, lit, crossed");
        QCOMPARE(user.square("h8"), "h8, lit, crossed");
        QCOMPARE(user.square("b4"), "b4, the piece stands here");
        QCOMPARE(user.text("answerText"), "0");
        user.click("applyNearest");
        QCOMPARE(user.text("answerText"), "3\nking queen rook");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("answerText"), "0");
        QCOMPARE(user.text("headline"), "No piece fits");
    }

    void aDieIsUnfoldedOrItsFacesCrossed() {
        const User user;
        user.press("Ctrl+3");
        user.waitForLayout();
        const QPoint face = user.placeOf("die", "Right face");
        user.clickRowNamed("Paul");
        VERIFY_CONTAINS(user.everythingSpoken(), "Die, whose hidden faces could be: 1,");
        QCOMPARE(user.placeOf("die", "Right face"), face);
        QCOMPARE_LE(std::abs(user.placeOf("die", "Top face").x() - user.see("die")->rect().center().x()), 1);
        user.clickRowNamed("Max");
        VERIFY_CONTAINS(user.everythingSpoken(), "Left face: 3, green, digit, crossed");
        QCOMPARE(user.everythingSpoken().count(", crossed"), 2);
    }

    void eachCollectorIsPicturedByADieOfTheirOwn() {
        QSet<QString> dice;
        for (const Collector collector : Dice::candidates) {
            QVERIFY(reference::keepsRule(collector, app::dieOf(collector).faces()));
            dice << textOf(Puzzle(app::dieOf(collector)));
        }
        QCOMPARE(dice.size(), 10);
    }

    void hiddenAnswersAreRevealedOneAtATime() {
        const User user;
        user.press("Ctrl+H");
        user.hoverSquare("a2");
        QCOMPARE(user.rows().filter(QRegularExpression(", hidden$")).size(), 7);
        QCOMPARE(user.text("answerText"), "");
        user.clickRowNamed("Queen");
        QCOMPARE(user.rowNamed("Queen"), "Queen, fits, Can make all 3 moves");
        QCOMPARE(user.rowNamed("Rook"), "Rook, hidden");
        user.clickSquares("g1");
        QCOMPARE(user.rowNamed("Queen"), "Queen, hidden");
        QVERIFY(!user.everythingSpoken().contains("possible move"));
    }

    void hiddenAnswersStayHiddenInAnotherLanguage() {
        const User user;
        user.press("Ctrl+H");
        user.choose("Русский");
        QCOMPARE(user.text("answerText"), "");
        user.press("Ctrl+H");
        QCOMPARE(user.text("answerText"), "queen");
    }

    void fullScreenDropsTheTextPanes() {
        const User user;
        user.press("F11");
        QTRY_VERIFY(!user.see("puzzleText"));
        QVERIFY(user.see("board"));
        QVERIFY(user.see("lineup"));
        user.press("Esc");
        QTRY_VERIFY(user.see("puzzleText"));
    }

    void eachTabExplainsItsPuzzle() {
        const User user;
        user.press("Ctrl+3");
        user.click("rules");
        VERIFY_CONTAINS(user.text("qt_msgbox_informativelabel"), "need not add up to seven");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, ProofTest>(argc, argv);
}
#include "proof_test.moc"
