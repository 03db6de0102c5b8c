#include "gui/editors/board_view.h"
#include "support/user.h"

using namespace lineup;
using namespace lineup::test;

/// Every test starts on the path e2 e4 e5 g7, once from each side of the board.
class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("flipped");
        QTest::newRow("white") << false;
        QTest::newRow("black") << true;
    }

    void init() {
        QFETCH_GLOBAL(const bool, flipped);
        m_user = std::make_unique<User>();
        if (flipped)
            m_user->press("Ctrl+F");
    }

    void cleanup() { m_user.reset(); }

    void aDraggedPointIsAnsweredOnTheWayAndIsOneUndoStep() {
        m_user->carry("e5", "g4");
        QCOMPARE(m_user->text("answerText"), "rook\nqueen");
        QCOMPARE(m_user->see("board")->cursor().shape(), Qt::ClosedHandCursor);
        QTest::mouseMove(m_user->see("board"), m_user->placeOf("board", "e7"));
        m_user->letGo("e7");
        QCOMPARE(walk(), "e2 e4 e7 g7");
        m_user->press("Ctrl+Z");
        QCOMPARE(walk(), "e2 e4 e5 g7");
    }

    void escapeCancelsADragAndKeepsRedo() {
        m_user->clickSquares("a1");
        m_user->press("Ctrl+Z");
        m_user->press("F11");
        m_user->activate();
        m_user->carry("e4", "c4");
        m_user->press("Esc");
        m_user->letGo("c4");
        QVERIFY(m_user->window()->isFullScreen());
        QCOMPARE(walk(), "e2 e4 e5 g7");
        m_user->press("Ctrl+Y");
        QCOMPARE(walk(), "e2 e4 e5 g7 a1");
    }

    void undoDuringADragEndsIt() {
        m_user->clickSquares("a1");
        m_user->carry("a1", "b1");
        m_user->press("Ctrl+Z");
        QTest::mouseMove(m_user->see("board"), m_user->placeOf("board", "c1"));
        m_user->letGo("c1");
        QCOMPARE(walk(), "e2 e4 e5 g7");
    }

    void aDraggedArrowGetsAPoint() {
        m_user->drag("e2 e4", "b3");
        QCOMPARE(walk(), "e2 b3 e4 e5 g7");
        m_user->drag("e4 e5", "h4");
        QCOMPARE(walk(), "e2 b3 e4 h4 e5 g7");
        m_user->drag("e5 g7", "g7");
        QCOMPARE(walk(), "e2 b3 e4 h4 e5 g7");
        QCOMPARE(m_user->text("position"), "Move 5 of 5");
    }

    void aRightClickRemovesItsPointOrElseTheLastMove() {
        m_user->clickSquares("e4", Qt::RightButton);
        QCOMPARE(walk(), "e2 e5 g7");
        m_user->clickSquares("a1", Qt::RightButton);
        QCOMPARE(walk(), "e2 e5");
        QVERIFY(m_user->see("moveSlider"));
        const QRect board = m_user->see("board")->geometry();
        m_user->clickSquares("e2", Qt::RightButton);
        QCOMPARE(walk(), "e5");
        QVERIFY(!m_user->see("moveSlider"));
        QCOMPARE(m_user->see("board")->geometry(), board);
    }

    void aClickAddsAMoveAfterTheOneInView() {
        m_user->clickSquares("e2");
        m_user->press("PgUp");
        m_user->press("PgUp");
        m_user->clickSquares("a5 a7");
        QCOMPARE(walk(), "e2 e4 e5 a5 a7 g7 e2");
        QCOMPARE(m_user->text("position"), "Move 4 of 6");
        m_user->clickSquares("g7");
        QCOMPARE(m_user->text("position"), "Move 5 of 6");
    }

    void theVisitNearestTheMoveInViewIsGrabbed() {
        m_user->clickSquares("e2");
        m_user->drag("e2", "h2");
        QCOMPARE(walk(), "e2 e4 e5 g7 e2 h2");
        m_user->press("Ctrl+Z");
        for (int i = 0; i < 3; ++i)
            m_user->press("PgUp");
        m_user->drag("e2", "a2");
        QCOMPARE(walk(), "a2 e4 e5 g7 e2");
    }

    void eachGestureHasAKey() {
        // A letter moves the cursor to its file. Only a digit straight after it names a square.
        m_user->press("E");
        m_user->press("Space");
        m_user->press("4");
        QCOMPARE(walk(), "e2 e4 e5 g7 e1");
        m_user->press("Backspace");
        m_user->press("M");
        m_user->type("c4");
        QCOMPARE(walk(), "e2 c4 e5 g7");
        m_user->press("Ь"); // M under a Russian layout.
        m_user->type("h8");
        QCOMPARE(walk(), "e2 h8 e5 g7");
        m_user->press("Del");
        QCOMPARE(walk(), "e2 e5 g7");
        moveCursorTo("e3");
        m_user->press("I");
        m_user->type("a3");
        QCOMPARE(walk(), "e2 a3 e5 g7");
        m_user->press("M");
        m_user->press("8");
        QCOMPARE(walk(), "e2 a8 e5 g7");
        m_user->press("Esc");
        QCOMPARE(walk(), "e2 a3 e5 g7");
    }

    void aScreenReaderHearsWhatIsPickedUpAndPutBack() {
        const auto heard = [] { return QApplication::focusWidget()->accessibleDescription(); };
        moveCursorTo("e5");
        m_user->press("M");
        QCOMPARE(heard(), "Let go on a square. Esc cancels.");
        m_user->press("Esc");
        QCOMPARE(heard(), "1 of 7 fits: queen");

        m_user->press("Ctrl+2");
        m_user->clickRowNamed("Rook");
        m_user->see("board")->setFocus();
        moveCursorTo("c3");
        m_user->press("M");
        QCOMPARE(heard(), "Put the piece on a square to light all its moves from there. Esc puts it back.");
        QCOMPARE(m_user->text("caption"), heard());
        m_user->press("Esc");
        VERIFY_CONTAINS(heard(), "Rook on c3.");
    }

    void thePointerShowsWhatCanBeGrabbed() {
        const auto pointerOver = [this](const QString& square) {
            m_user->hoverSquare(square);
            return m_user->see("board")->cursor().shape();
        };
        QCOMPARE(pointerOver("e4"), Qt::OpenHandCursor);
        QCOMPARE(pointerOver("a1"), Qt::ArrowCursor);
        QCOMPARE(pointerOver("f6"), Qt::OpenHandCursor);
        QCOMPARE(m_user->text("caption"), "Drag the arrow to add a point.");
    }

    void thePieceGlides() {
        m_user->clickRowNamed("Queen");
        const auto& figures = m_user->see<app::BoardView>("board")->scene().pieces;
        m_user->click("previousMove");
        QCOMPARE(figures.at(0).square.name(), "e5");
        QVERIFY(!figures.at(0).shift.isNull());
        QTRY_VERIFY(figures.at(0).shift.isNull());
    }

    void aDragOnAnEmptyBoardDrawsTheFirstMove() {
        m_user->press("Ctrl+N");
        m_user->drag("g1", "f3");
        QCOMPARE(walk(), "g1 f3");
        m_user->drag("f3", "e5");
        QCOMPARE(walk(), "g1 f3 e5");
        m_user->press("Ctrl+Z");
        m_user->press("Ctrl+Z");
        QCOMPARE(m_user->text("headline"), "No path yet");
        m_user->clickSquares("b1");
        m_user->drag("b1", "c3");
        QCOMPARE(walk(), "b1 c3");
        m_user->drag("h1", "h8");
        QCOMPARE(walk(), "b1 c3 h1 h8");
    }

    void draggingThePieceFromTheEndAddsAMove() {
        m_user->clickRowNamed("Queen");
        m_user->carry("g7", "g1");
        QCOMPARE(m_user->square("a1"), "a1, possible move");
        m_user->letGo("g1");
        m_user->drag("g1", "a1");
        QCOMPARE(walk(), "e2 e4 e5 g7 g1 a1");
        QCOMPARE(m_user->square("a1"), "a1, step 5, the piece stands here");
    }

    void aDotOrADragMendsTheFailedMove() {
        m_user->clickRowNamed("Rook");
        m_user->hoverSquare("h5");
        QCOMPARE(m_user->text("caption"), "Click to make move 3 end here.");
        m_user->clickSquares("h5");
        QCOMPARE(walk(), "e2 e4 e5 h5");
        m_user->clickRowNamed("King");
        m_user->drag("e2", "e3");
        QCOMPARE(walk(), "e2 e3 e5 h5");
        m_user->paste("a1 h8 a2");
        m_user->clickSquares("a2");
        QCOMPARE(walk(), "a1 a2");
    }

    void theWheelStepsThroughTheMoves() {
        m_user->turnWheel(-240);
        QCOMPARE(m_user->text("position"), "Move 1 of 3");
        m_user->turnWheel(60);
        QCOMPARE(m_user->text("position"), "Move 1 of 3");
        m_user->turnWheel(60);
        QCOMPARE(m_user->text("position"), "Move 2 of 3");
        m_user->turnWheel(1200);
        QCOMPARE(m_user->text("position"), "Move 3 of 3");
        QCOMPARE(walk(), "e2 e4 e5 g7");
    }

    void playWalksThePathFromItsStartAndStopsAtItsEnd() {
        const auto* button = m_user->see<QToolButton>("play");
        m_user->click("play");
        QCOMPARE(button->text(), "Pause");
        QVERIFY(m_user->text("position") != "Move 3 of 3");
        QTRY_COMPARE(button->text(), "Play");
        QCOMPARE(m_user->text("position"), "Move 3 of 3");
        QCOMPARE(walk(), "e2 e4 e5 g7");
    }

    void aStepOrAnEditEndsPlaying() {
        m_user->choose("Path: A knight visits every square");
        const auto* button = m_user->see<QToolButton>("play");
        m_user->click("play");
        m_user->press("PgDown");
        QCOMPARE(button->text(), "Play");
        m_user->click("play");
        m_user->press("Backspace");
        QCOMPARE(button->text(), "Play");
    }

    void aDragWithTheRightButtonDeletesNothing() {
        QWidget* board = m_user->see("board");
        for (const char* end : {"h1", "e4"}) {
            QTest::mousePress(board, Qt::RightButton, {}, m_user->placeOf("board", "e4"));
            QTest::mouseMove(board, m_user->placeOf("board", "h1"));
            QTest::mouseRelease(board, Qt::RightButton, {}, m_user->placeOf("board", end));
            QCOMPARE(walk(), "e2 e4 e5 g7");
        }
    }

    void aClickSwitchesItsSquareWhateverStandsThere() {
        m_user->press("Ctrl+2");
        m_user->press("Ctrl+N");
        m_user->clickRowNamed("Rook");
        m_user->clickSquares("d4 d5 d6 d7");
        QCOMPARE(m_user->square("d3"), "d3, the piece stands here");
        m_user->clickSquares("d3");
        QCOMPARE(m_user->text("puzzleText") + '\n', textOf(Puzzle(lit("d3 d4 d5 d6 d7"))));
        m_user->clickSquares("d7 h1", Qt::RightButton);
        QCOMPARE(m_user->text("puzzleText") + '\n', textOf(Puzzle(lit("d3 d4 d5 d6"))));
    }

    void thePieceIsDraggedToItsOtherPlaces() {
        m_user->press("Ctrl+2");
        m_user->clickRowNamed("King");
        const QString grid = m_user->text("puzzleText");
        m_user->drag("b4", "b5");
        QCOMPARE(m_user->square("b5"), "b5, the piece stands here");
        m_user->see("board")->setFocus();
        moveCursorTo("b5");
        m_user->press("M");
        m_user->type("b4");
        QCOMPARE(m_user->square("b4"), "b4, the piece stands here");
        m_user->turnWheel(-120);
        QCOMPARE(m_user->square("d5"), "d5, the piece stands here");
        QCOMPARE(m_user->text("puzzleText"), grid);
    }

    void whatIsCarriedLeavesAMarkBehind() {
        const auto vacated = [this] { return m_user->see<app::BoardView>("board")->shownScene().vacated; };
        m_user->carry("e4", "c4");
        QCOMPARE(vacated(), SquareSet{*Square::named("e4")});
        m_user->letGo("c4");
        m_user->press("Ctrl+2");
        m_user->clickRowNamed("Rook");
        m_user->carry("c3", "g7");
        QCOMPARE(vacated(), SquareSet{*Square::named("c3")});
        m_user->letGo("g7");
        QVERIFY(vacated().empty());
    }

private:
    /// Types the rank before the file, since the usual order would also pick the square.
    void moveCursorTo(const QString& square) const {
        m_user->type(square.right(1));
        m_user->type(square.left(1));
    }

    QString walk() const {
        return textOf(m_user->workspace().tabDocument().shownDraft().puzzle.value())
            .simplified()
            .section(' ', 1);
    }

    std::unique_ptr<User> m_user;
};

int main(int argc, char** argv) {
    return runSuite<QApplication, GesturesTest>(argc, argv);
}
#include "gestures_test.moc"
