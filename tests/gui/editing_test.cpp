#include "support/platform.h"
#include "support/user.h"

using namespace lineup;
using namespace lineup::test;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnAWorkedExample() {
        const User user;
        QCOMPARE(user.text("headline"), "1 of 7 fits");
        QCOMPARE(user.rowNamed("Rook"),
                 "Rook, does not fit, Move 3, e5 to g7, is not along a rank or a file, fails on: move 3");
        QVERIFY(!user.see("collectionPanel"));
    }

    void clicksWalkAPath() {
        const User user;
        user.press("Ctrl+N");
        QCOMPARE(user.text("caption"), "Click where the path starts, or drag its first move.");
        QCOMPARE(user.rowNamed("White pawn"), "White pawn");
        QVERIFY(!user.isEnabled("export"));
        QEXPECT_FAIL("", "A user cannot choose a command that is disabled", Continue);
        user.choose("export");
        user.clickSquares("e2 e4 e4 e5 g7");
        QCOMPARE(user.text("puzzleText"), "3\ne2\ne4\ne5\ng7");
        user.press("Backspace");
        QCOMPARE(user.text("answerText"), "white pawn\nrook\nqueen");
        user.clickSquares("a1", Qt::RightButton);
        QCOMPARE(user.text("puzzleText"), "1\ne2\ne4");
        user.press("Ctrl+Z");
        user.press("Ctrl+Z");
        user.press("Ctrl+Shift+Z");
        QCOMPARE(user.square("e5"), "e5, step 2");
        QCOMPARE(user.square("g7"), "g7");
    }

    void aFlippedBoardTakesClicksWhereItDraws() {
        const User user;
        const QPoint corner = user.placeOf("board", "a1");
        user.choose("flip");
        user.press("Ctrl+N");
        QTest::mouseClick(user.see("board"), Qt::LeftButton, {}, corner);
        QCOMPARE(user.text("puzzleText"), "0\nh8");
    }

    void aLongPathIsSteppedThroughAndCut() {
        const User user;
        user.choose("Path: 1,000 moves, and the last one decides");
        QVERIFY(user.everythingSpoken().count(", step ") <= 12);
        user.click("previousMove");
        user.press("PgUp");
        QCOMPARE(user.text("position"), "Move 998 of 1000");
        user.click("cut");
        QCOMPARE(user.text("answerText"), "rook\nqueen");
        QCOMPARE(user.text("puzzleText").count('\n'), 999);
        QVERIFY(user.text("puzzleText").startsWith("998\ne1\n"));
    }

    void aDragIsOneUndoStep() {
        const User user;
        user.press("Ctrl+2");
        user.press("Ctrl+N");
        user.clickSquares("h8");
        user.drag("a1", "a4");
        QCOMPARE(user.text("puzzleText") + '\n', textOf(Puzzle(lit("h8 a1 a2 a3 a4"))));
        user.drag("a3", "a6");
        QCOMPARE(user.text("puzzleText") + '\n', textOf(Puzzle(lit("h8 a1 a2"))));
        user.press("Ctrl+Z");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("puzzleText") + '\n', textOf(Puzzle(lit("h8"))));
    }

    void pickingATakenNumberSwapsTheFaces() {
        const User user;
        user.press("Ctrl+3");
        user.press("Ctrl+N");
        user.clickCell("die", "Right face");
        user.clickTab("facePicker", "red");
        user.clickTab("facePicker", "Roman");
        user.clickTab("facePicker", "1");
        QCOMPARE(user.text("puzzleText"), "W ...\nW ..\nR I");
        QCOMPARE(user.text("answerText"), "Alex");
    }

    void theKeyboardDoesItAll() {
        const User user;
        user.press("Ctrl+N");
        user.type("e2");
        for (const char* key : {"Up", "Up", "Space", "Right", "Return"})
            user.press(key);
        QCOMPARE(user.text("puzzleText"), "2\ne2\ne4\nf4");
        user.press("Ctrl+3");
        user.press("Left");
        for (const char* key : {"P", "6", "I"}) // Purple, six, Roman.
            user.press(key);
        QCOMPARE(user.text("puzzleText"), "G 2\nP VI\nY ....");
    }

    void keysWorkByTheirPlaceUnderARussianLayout() {
        const User user;
        user.press("Ctrl+Т"); // Ctrl+N
        user.type("у2у4ф4");  // e2 e4 a4
        user.press("Ctrl+Я"); // Ctrl+Z
        QCOMPARE(user.text("puzzleText"), "1\ne2\ne4");
    }

    void keysWorkByTheirPlaceUnderAnyLayout() {
        if (QSysInfo::productType() == "macos")
            QSKIP("This system has other key codes.");
        const User user;
        // X11's codes for the keys that a US keyboard has as N, E and 4. Windows' are 8 less.
        const auto strike = [](quint32 code, char16_t sign, Qt::KeyboardModifiers modifiers = {}) {
            QKeyEvent press(QEvent::KeyPress, QChar(sign).toUpper().unicode(), modifiers,
                            onWindows ? code - 8 : code, 0, 0, QChar(sign));
            QCoreApplication::sendEvent(QApplication::focusWidget(), &press);
        };
        for (const char16_t* signs : {u"туң", u"νε4", u"նե՝", u"מק4"}) {
            strike(57, signs[0], Qt::ControlModifier);
            strike(26, signs[1]);
            strike(13, signs[2]);
            QCOMPARE(user.text("puzzleText"), "0\ne4");
            user.clickSquares("a1");
        }
        // Dvorak has E where a US keyboard has D.
        strike(40, u'e');
        strike(11, u'2');
        QCOMPARE(user.text("puzzleText"), "2\ne4\na1\ne2");
    }

    void textAndPictureFollowEachOther() {
        const User user;
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+A");
        user.type("G1 f3");
        QCOMPARE(user.square("f3"), "f3, step 1");
        user.type("\ne9");
        QCOMPARE(user.text("puzzleText"), "G1 f3\ne9");
        VERIFY_CONTAINS(user.text("textProblem"), "Line 2, column 1: “e9” is not a square");
        QCOMPARE(user.see<QPlainTextEdit>("puzzleText")->extraSelections().at(0).cursor.selectedText(), "e9");

        user.clickSquares("e5");
        QCOMPARE(user.text("puzzleText"), "2\ng1\nf3\ne5");
        QVERIFY(!user.see("textProblem"));
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+Z");
        QCOMPARE(user.text("puzzleText"), "G1 f3\ne9");
    }

    void aWholePuzzlePastedIntoTheTextReplacesIt_data() {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("puzzle");
        QTest::newRow("path") << "Ctrl+1" << "1\ng1\nf3\n";
        QTest::newRow("path with a title") << "Ctrl+1" << "# Mine\n1\ng1\nf3\n";
        QTest::newRow("highlights") << "Ctrl+2" << textOf(Puzzle(lit("a6 a4 b3")));
        QTest::newRow("dice") << "Ctrl+3" << "B 2 W 3 B 6\n";
    }

    void aWholePuzzlePastedIntoTheTextReplacesIt() {
        QFETCH(const QString, tab);
        QFETCH(const QString, puzzle);
        const User user;
        user.press(tab);
        const QString before = user.text("puzzleText");
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+End");
        user.paste(QString(puzzle).replace('\n', "\r\n"));
        QCOMPARE(user.text("puzzleText"), puzzle);
        user.press("Ctrl+Z");
        QCOMPARE(user.text("puzzleText"), before);
    }

    void moreSquaresPastedIntoTheTextAreInserted() {
        const User user;
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+End");
        user.paste("\ng1\na1");
        QCOMPARE(user.text("puzzleText"), "3\ne2\ne4\ne5\ng7\ng1\na1");
    }

    void aTextWithAnErrorHasNoAnswerAndCannotBeCopied() {
        const User user;
        const auto corner = [&] {
            return user.window()->grab().toImage().pixel(
                user.see("board")->mapTo(user.window(), user.placeOf("board", "h1")));
        };
        const QRgb bright = corner();
        user.see("puzzleText")->setFocus();
        user.type("x");
        QCOMPARE(user.text("headline"), "Out of date: the input has an error");
        QCOMPARE(user.text("answerText"), "");
        QCOMPARE_GT(qGray(corner()), qGray(bright) + 8);
        for (const char* command : {"copyPuzzle", "copyAnswer", "copyPicture", "export", "addToCollection"})
            QVERIFY2(!user.isEnabled(command), command);
        user.press("Backspace");
        QCOMPARE(user.text("answerText"), "queen");
        QCOMPARE(corner(), bright);
        QVERIFY(user.isEnabled("copyPuzzle"));
    }

    void squaresPastedIntoHighlightsAreLitUnlessAPathWasMeant() {
        const User user;
        user.press("Ctrl+2");
        for (const char* target : {"board", "puzzleText"}) {
            user.see(target)->setFocus();
            user.paste("a6 a4 b3");
            QCOMPARE(user.text("answerText"), "1\nknight");
            QCOMPARE(user.text("warning"), "Read “a6 a4 b3” as lit squares. It could also be a path.");
            user.click("warningRemedy");
            QCOMPARE(user.text("puzzleText"), "2\na6\na4\nb3");
            QVERIFY(!user.see("warning"));
            user.press("Ctrl+2");
            QCOMPARE(user.text("answerText"), "3\nking queen rook");
        }
    }

    void squaresPastedIntoPathAreAPathUnlessLitOnesWereMeant() {
        const User user;
        for (const char* target : {"board", "puzzleText"}) {
            user.see(target)->setFocus();
            user.press("Ctrl+A");
            user.paste("a6 a4 b3");
            QCOMPARE(user.text("answerText"), "queen");
            QCOMPARE(user.text("warning"), "Read the squares as a path. They could also be lit squares.");
            user.click("warningRemedy");
            QCOMPARE(user.text("answerText"), "1\nknight");
            user.press("Ctrl+1");
            QCOMPARE(user.text("puzzleText"), "3\ne2\ne4\ne5\ng7");
        }
        user.see("board")->setFocus();
        for (const char* certain : {"Path: a6 a4", "a6-a4", "1\na6\na5\n"}) {
            user.paste(certain);
            QVERIFY2(!user.see("warning"), certain);
        }
    }

    void eachTabHasItsOwnHistory() {
        const User user;
        user.press("Ctrl+2");
        user.clickSquares("h1");
        user.press("Ctrl+1");
        user.clickSquares("a1");
        user.press("Ctrl+2");
        user.press("Ctrl+Z");
        QCOMPARE(user.square("h1"), "h1");
        user.press("Ctrl+Z");
        user.press("Ctrl+1");
        QCOMPARE(user.square("a1"), "a1, step 4");
        user.press("Ctrl+Z");
        QCOMPARE(user.square("a1"), "a1");
        user.press("Ctrl+2");
        user.press("Ctrl+Y");
        QCOMPARE(user.square("h1"), "h1, lit");
    }

    void aNewWindowHasNothingToUndoInPractice() {
        const User user;
        user.clickSquares("a1 a2");
        user.press("Ctrl+Z");
        user.press("Ctrl+R");
        user.choose("Русский");
        QVERIFY(!user.isEnabled("undo"));
        QVERIFY(!user.isEnabled("redo"));
    }

    void theWindowsKeysWorkInATextField() {
        useKeyboardScheme(KeyboardScheme::X11);
        const auto restore = qScopeGuard([] { useKeyboardScheme(KeyboardScheme::Windows); });
        const User user;
        user.widen();
        user.press("Ctrl+T");
        QVERIFY(user.see("program")->hasFocus());
        user.press("Ctrl+E");
        QVERIFY(user.see("puzzleText"));
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+D");
        QCOMPARE(user.rows("collectionList"), QStringList{"Path 1"});
        QCOMPARE(user.text("puzzleText"), "3\ne2\ne4\ne5\ng7");
    }

    void theErrorIsMarkedWhateverEndsTheLines_data() {
        QTest::addColumn<QString>("lineEnd");
        QTest::newRow("Windows") << "\r\n";
        QTest::newRow("old Mac") << "\r";
        QTest::newRow("Word") << "\v";
        QTest::newRow("Unicode") << "\u2028";
    }

    void theErrorIsMarkedWhateverEndsTheLines() {
        QFETCH(const QString, lineEnd);
        QTest::failOnWarning(QRegularExpression("QTextCursor"));
        const User user;
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+A");
        user.paste(QString("# 😀\n2\ne2\ne4\ne9\n").replace('\n', lineEnd));
        QCOMPARE(user.see<QPlainTextEdit>("puzzleText")->extraSelections().at(0).cursor.selectedText(), "e9");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("puzzleText"), "3\ne2\ne4\ne5\ng7");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, EditingTest>(argc, argv);
}
#include "editing_test.moc"
