#include "support/reference.h"
#include "support/user.h"

#include <QAccessible>
#include <QComboBox>

using namespace lineup;
using namespace lineup::test;

namespace {

Puzzle dealtPuzzle(const User& user) {
    user.press("Ctrl+C");
    return read(QApplication::clipboard()->text().toStdString()).puzzle.value();
}

void tick(const User& user, const Answer& answer) {
    for (const int candidate : answer)
        user.clickRow(candidate);
}

/// The first sign of a verdict, a reason, a proof or a look-ahead that a screen reader could find.
QString leak(const User& user) {
    const QRegularExpression signs(
        ", fits|does not fit|\\d of \\d+ fit|stands here|crossed|another place|tried here|possible move|hidden faces|Could stand|Move \\d+,|keep the rule\n");
    return signs.match(user.everythingSpoken()).captured();
}

void solveOne(const User& user, bool rightly) {
    tick(user, reference::answer(dealtPuzzle(user)));
    if (!rightly)
        user.clickRow(0);
    user.click("check");
    user.click("next");
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void aRightRoundAndAWrongOne_data() {
        QTest::addColumn<QString>("tab");
        QTest::newRow("path") << "Ctrl+1";
        QTest::newRow("highlights") << "Ctrl+2";
        QTest::newRow("dice") << "Ctrl+3";
    }

    void aRightRoundAndAWrongOne() {
        QFETCH(const QString, tab);
        const User user;
        user.press(tab);
        user.clickRow(0);
        const QString own = user.text("puzzleText");
        QVERIFY(!leak(user).isEmpty());

        user.choose("&Practice");
        const Puzzle first = dealtPuzzle(user);
        QCOMPARE(kindOf(first), user.currentTab());
        const QImage picture = user.see(tab == "Ctrl+3" ? "die" : "board")->grab().toImage();
        tick(user, reference::answer(first));
        user.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), textOf(first));
        QCOMPARE(user.see(tab == "Ctrl+3" ? "die" : "board")->grab().toImage(), picture);
        QCOMPARE(leak(user), "");
        user.click("check");
        QCOMPARE(user.text("headline"), "Right!");

        user.click("next");
        QCOMPARE(leak(user), "");
        tick(user, reference::answer(dealtPuzzle(user)));
        user.clickRow(2);
        user.click("check");
        QVERIFY(user.text("headline").startsWith("Almost: "));
        VERIFY_CONTAINS(user.rows().at(2),
                        reference::answer(dealtPuzzle(user)).contains(2) ? "Missed" : "Extra");
        QVERIFY(user.text("caption").startsWith(user.rows().at(2).section(',', 0, 0)));
        QCOMPARE(user.text("tally"), "So far, 1 right of 2");

        user.press("Ctrl+E");
        QCOMPARE(user.text("puzzleText"), own);
    }

    void aScreenReaderFindsNoHiddenAnswerAndCanTick() {
        const User user;
        user.press("Ctrl+D");
        user.choose("practiseCollection");
        QTRY_COMPARE(user.window()->findChildren<QWidget*>("lineup").size(), 1);
        const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(user.see("lineup"));
        for (const int row : {4, 5, 4})
            list->child(row)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(list->child(5)->state().checked && !list->child(4)->state().checked);
        user.click("check");
        QCOMPARE(user.text("headline"), "Right!");
    }

    void theBoardNeitherEditsNorLooksAhead() {
        const User user;
        user.press("Ctrl+2");
        user.choose("&Practice");
        const Puzzle puzzle = dealtPuzzle(user);
        user.clickSquares("a1");
        user.hoverSquare("d4");
        QCOMPARE(leak(user), "");
        QVERIFY(dealtPuzzle(user) == puzzle);
    }

    void aHintGivesAStepBeforeAVerdict() {
        const User user;
        user.workspace().practise({app::makeEntry("", path("e2 e4 e5 g7"))});
        user.clickRow(4);
        user.click("hint");
        QCOMPARE(user.text("caption"), "Rook: can it make move 3, from e5 to g7?");
        QCOMPARE(leak(user), "");
        user.click("hint");
        QCOMPARE(user.rows().filter("fit"),
                 QStringList{"Rook, does not fit, Move 3, e5 to g7, leaves both rank and file"});
    }

    void aRoundSurvivesARestartAndEarnsALevel() {
        User user;
        user.press("Ctrl+2");
        user.press("Ctrl+R");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
        VERIFY_CONTAINS(user.text("caption"), "blocked");
        const Puzzle missed = dealtPuzzle(user);
        solveOne(user, false);
        user.click("hint");
        solveOne(user, true);
        const Puzzle third = dealtPuzzle(user);
        user.clickRow(3);

        user.launch();
        user.press("Ctrl+1");
        user.press("Ctrl+R");
        QCOMPARE(user.text("roundPosition"), "Puzzle 3 of 10");
        QVERIFY(dealtPuzzle(user) == third);
        QCOMPARE(leak(user), "");
        user.clickRow(3);
        for (int left = 8; left > 0; --left)
            solveOne(user, true);
        QCOMPARE(user.text("score"), "Right: 9 of 10 (1 with hints)");
        QVERIFY(user.rows("summary").at(0).endsWith("1 mistake") &&
                user.rows("summary").at(1).endsWith("With hints"));
        user.clickRow(0, "summary");
        QVERIFY(user.text("headline").startsWith("Almost: "));
        user.click("next");

        user.click("retry");
        QVERIFY(dealtPuzzle(user) == missed);
        QCOMPARE(leak(user), "");
        solveOne(user, true);
        QCOMPARE(user.text("score"), "Second try. Right: 1 of 1");
        user.click("endList");
        user.click("nextLevel");
        user.launch();
        user.press("Ctrl+2");
        user.press("Ctrl+R");
        QCOMPARE(user.see<QComboBox>("level")->currentText(), "Medium");
        QCOMPARE(user.text("tally"), "So far, 9 right of 10");
        user.click("resetProgress");
        user.answer("Start over");
        QCOMPARE(user.see<QComboBox>("level")->currentText(), "Easy");
        QCOMPARE(user.text("tally"), "");
    }

    void homeworkGoesAllTheWayRound() {
        User user;
        const QString homework = writeFile(
            user.file("7B.txt"), "# one\ng1 f3\n---\n# <i>two</i>\nG 1 G 2 G V\n---\n# three\ne1\n---\n");
        user.window()->importFiles({homework});
        user.answer("Solve");
        user.press("Ctrl+P");
        QVERIFY(!user.see("savePdf"));
        QCOMPARE(leak(user), "");
        user.click("hint");
        solveOne(user, true);

        user.launch();
        user.press("Ctrl+R");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
        QCOMPARE(user.currentTab(), Kind::Dice);
        QCOMPARE(leak(user), "");
        user.clickRow(0);
        user.click("check");
        user.click("next");
        user.click("skip");
        user.click("retry");
        solveOne(user, true);
        user.click("endList");
        user.see("pupil")->setFocus();
        user.type("Olya 7B");
        user.click("copyResults");
        const QString results =
            "Name: Olya 7B\nDate: " + user.workspace().trainer().round().finished.toString(Qt::ISODate) +
            "\nRight: 1 of 3 (1 with hints)\n1. one — right; 1 hint\n"
            "2. <i>two</i> — wrong; missed: Patrick; extra: John\n3. three — skipped\n";
        QCOMPARE(QApplication::clipboard()->text(), results);
        User::answerFileDialog(user.file("mine"), [&] { user.click("saveResults"); });
        QCOMPARE(contentsOf(user.file("mine.txt")), results.toUtf8());
        QVERIFY(user.workspace().collection().entries().isEmpty());
        user.click("endList");
        user.answer("Close this list");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
    }

    void skippingEarnsNothing() {
        const User user;
        user.press("Ctrl+R");
        for (int left = 10; left > 0; --left)
            user.press("Ctrl+Right");
        QCOMPARE(user.text("score"), "Right: 0 of 10");
        QVERIFY(!user.see("nextLevel") && !user.isEnabled("export"));
    }

    void startingOverAfterAVisitToMakeOneDealsANewRound() {
        const User user;
        user.press("Ctrl+R");
        solveOne(user, true);
        user.clickTab("ways", "Make one");
        user.clickTab("ways", "Solve");
        user.click("resetProgress");
        user.answer("Start over");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
    }

    void ctrlRightInATextFieldSkipsNothing() {
        const User user;
        user.collect("e2 e4\n---\ng1 f3\n---\n");
        user.press("Ctrl+R");
        user.see("collectionList")->setFocus();
        user.press("Ctrl+A");
        user.press("F2");
        QVERIFY(QApplication::focusWidget()->inherits("QLineEdit"));
        user.press("Ctrl+Right");
        QCOMPARE(user.workspace().mode(), app::Mode::Practice);
        QCOMPARE(user.workspace().trainer().round().position, 0);
    }

    void lineupsAreMadeAndKept() {
        User user;
        user.press("Ctrl+R");
        user.clickTab("ways", "Make one");
        QCOMPARE(user.text("headline"), "Found 0 of 14");
        user.click("allLineups");
        const int place = static_cast<int>(user.rows("gallery").indexOf("queen, king"));
        user.clickRow(place, "gallery");
        QCOMPARE(user.text("question"), "Draw a path for just the queen and the king");
        user.clickSquares("c3 d3 e3");
        VERIFY_CONTAINS(user.rows().at(4), "Should not fit");
        user.click("hint");
        QVERIFY(user.text("caption").startsWith("Rook"));

        user.launch();
        user.press("Ctrl+R");
        user.clickSquares("f4");
        QCOMPARE(user.text("headline"), "Found 1 of 14");
        VERIFY_CONTAINS(user.text("caption"), "A smaller puzzle works too");
        user.clickSquares("c3", Qt::RightButton);
        VERIFY_CONTAINS(user.text("caption"), "no smaller puzzle works");
        user.press("Ctrl+Z");
        QCOMPARE(user.square("c3"), "c3, step 0");
        user.click("next");
        QVERIFY(user.see("skip"));

        user.launch();
        user.press("Ctrl+R");
        user.click("allLineups");
        QCOMPARE(user.rows("gallery").at(place), "queen, king, ★ The fewest");
        user.press("Ctrl+3");
        VERIFY_CONTAINS(user.text("headline"), " of 79");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, PracticeTest>(argc, argv);
}
#include "practice_test.moc"
