#include "gui/drawing/portraits.h"
#include "support/reference.h"
#include "support/user.h"

using namespace lineup;
using namespace lineup::test;

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void aPieceStepsAlongThePath() {
        const User user;
        user.clickRow(5);
        QCOMPARE(user.square("g7"), "g7, step 3, the piece stands here");
        QCOMPARE(user.square("a1"), "a1, possible move");
        user.click("previousMove");
        QCOMPARE(user.text("caption"), "Queen on e5. Dots show its next moves.");
        user.click("play");
        QTRY_COMPARE(user.text("position"), "Move 3 of 3");
        QVERIFY(!user.see<QAbstractButton>("play")->isChecked());
    }

    void theFirstImpossibleMoveIsMarkedAndTheSelectionHolds() {
        const User user;
        user.clickRow(5);
        user.press("Up");
        QCOMPARE(user.square("g7"), "g7, step 3, crossed");
        QCOMPARE(user.square("h5"), "h5, possible move");
        user.clickSquares("a1", Qt::RightButton);
        QCOMPARE(user.text("caption"), "Rook on e5. Dots show its next moves.");
    }

    void originsAreRingedAndSteppedThrough() {
        const User user;
        user.press("Ctrl+2");
        user.clickRow(4);
        QCOMPARE(user.square("c3"), "c3, the piece stands here");
        QCOMPARE(user.square("c6"), "c6, ringed");
        QCOMPARE(user.square("b3"), "b3, one of its own pieces stands here");
        user.click("nextPlace");
        QCOMPARE(user.square("c6"), "c6, the piece stands here");
        QCOMPARE(user.text("place"), "Place 2 of 2");
    }

    void noSquareHasTwoProofMarks() {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const app::Viewpoint viewpoint{.candidate = i % 5, .step = i, .nearest = i % 2 == 0};
            const auto scene =
                std::get<app::BoardScene>(app::illustratePuzzle(nearlyHighlights(random), viewpoint).scene);
            SquareSet marked = scene.rings | scene.faults | scene.toggles;
            for (const auto& figure : scene.pieces)
                marked.insert(figure.square);
            QVERIFY(!marked.empty());
            QCOMPARE(marked.size(), scene.rings.size() + scene.faults.size() + scene.toggles.size() +
                                        std::ssize(scene.pieces));
        }
    }

    void noPawnBlocksOnTheFirstOrLastRank() {
        SquareSet pawns;
        SquareSet officers;
        for (int step = 0; step < 64 * 5; ++step) {
            const auto scene = std::get<app::BoardScene>(
                app::illustratePuzzle(Highlights(), {.candidate = step % 5, .step = step / 5}).scene);
            for (const auto& figure : scene.pieces) {
                const bool isPawn = figure.piece == Piece::BlackPawn || figure.piece == Piece::WhitePawn;
                if (figure.isBlocker)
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
        user.clickRow(1);
        QCOMPARE(user.square("g3"), "g3, lit, crossed");
        QTest::mouseMove(user.window()->windowHandle(),
                         user.see("applyNearest")->mapTo(user.window(), QPoint(5, 5)));
        QCOMPARE(user.square("g3"), "g3, to be switched");
        QCOMPARE(user.square("b4"), "b4, the piece stands here");
        user.hoverSquare("a1");
        QCOMPARE(user.square("g3"), "g3, lit, crossed");
        user.see("applyNearest")->setFocus(Qt::TabFocusReason);
        QCOMPARE(user.text("caption"), "Switch off g3 and h8, and it fits.");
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
        const QPoint face = user.placeOf("die", "Right face");
        user.clickRow(5);
        VERIFY_CONTAINS(user.everythingSpoken(), "Die, whose hidden faces could be: 1,");
        QCOMPARE(user.placeOf("die", "Right face"), face);
        user.clickRow(8);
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

    void lookingAheadChangesNothingElse() {
        const User user;
        user.press("Ctrl+2");
        const QImage board = user.see("board")->grab().toImage();
        user.hoverSquare("d5");
        QCOMPARE(user.rows().filter("would"),
                 QStringList{"Rook, fits, Could stand on c3 or c6, would drop out"});
        QCOMPARE(user.see("board")->grab().toImage(), board);
        user.hoverSquare("c5");
        QCOMPARE(user.rows().filter("would come back").size(), 2);

        user.press("Ctrl+3");
        user.see("facePicker")->setFocus();
        user.press("Right");
        VERIFY_CONTAINS(user.rows().at(8), "would come back");
        QCOMPARE(user.text("puzzleText"), "G 2\nG 3\nY ....");
    }

    void hiddenAnswersAreRevealedOneAtATime() {
        const User user;
        user.press("Ctrl+H");
        user.hoverSquare("a2");
        QCOMPARE(user.rows().filter(QRegularExpression(", hidden$")).size(), 7);
        QCOMPARE(user.text("answerText"), "");
        user.clickRow(5);
        QCOMPARE(user.rows().at(5), "Queen, fits, Can make all 3 moves");
        QCOMPARE(user.rows().at(4), "Rook, hidden");
        user.clickSquares("g1");
        QCOMPARE(user.rows().at(5), "Queen, hidden");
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
        QVERIFY(user.see("board") && user.see("lineup"));
        user.press("Esc");
        QTRY_VERIFY(user.see("puzzleText"));
    }

    void eachTabExplainsItsPuzzle() {
        const User user;
        user.press("Ctrl+3");
        user.click("rules");
        VERIFY_CONTAINS(user.text("rulesText"), "need not add up to seven");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, ProofTest>(argc, argv);
}
#include "proof_test.moc"
