#include "support/practice.h"

#include <QAccessible>

using namespace lineup;
using namespace lineup::test;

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
        for (const int row : rightRows(user))
            user.clickRow(row);
        user.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), textOf(first));
        QCOMPARE(user.see(tab == "Ctrl+3" ? "die" : "board")->grab().toImage(), picture);
        QCOMPARE(leak(user), "");
        user.click("check");
        QCOMPARE(user.text("outcome"), "✓ Right!");

        user.click("next");
        QCOMPARE(leak(user), "");
        const int missed = rightRows(user).front();
        tickAndCheck(user, false);
        QCOMPARE(user.text("outcome"), "✕ Not this time. See why");
        VERIFY_CONTAINS(user.rows().at(missed), "Missed");
        VERIFY_CONTAINS(user.rows().back(), "Extra");
        QCOMPARE(user.rows().filter("Missed").filter(user.text("caption").left(4)).size(), 1);
        QCOMPARE(user.text("tally"), "So far, 1 right of 2");

        user.press("Ctrl+E");
        QCOMPARE(user.text("puzzleText"), own);
    }

    void aScreenReaderFindsNoHiddenAnswerAndCanTick() {
        const User user;
        practise(user, {user.workspace().puzzle().value()});
        QTRY_COMPARE(user.window()->findChildren<QWidget*>("lineup").size(), 1);
        const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(user.see("lineup"));
        for (const int row : {4, 5, 4})
            list->child(row)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(list->child(5)->state().checked && !list->child(4)->state().checked);
        user.click("check");
        QCOMPARE(user.text("outcome"), "✓ Right!");
    }

    void aNewGoalStartsBlankWhileTheSavedWorkSharesThePupils() {
        app::Trainer trainer(1);
        trainer.begin(Kind::Path);
        trainer.setMaking(true);
        const app::Pupils saved = trainer.pupils();
        trainer.nextGoal();
        QVERIFY(!trainer.kindProgress().attempt);
        QVERIFY(trainer.kindProgress().goal != saved.front().byKind[Kind::Path].goal);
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
        practise(user, {path("e2 e4 e5 g7")});
        user.clickRow(4);
        user.click("hint");
        QCOMPARE(user.text("caption"), "Rook: can it make move 3, from e5 to g7?");
        QCOMPARE(leak(user), "");
        user.click("hint");
        QCOMPARE(user.rows().filter("fit"),
                 QStringList{"Rook, does not fit, Move 3, e5 to g7, leaves both rank and file"});
    }

    void aHintIsAboutWhoeverMatters() {
        const User user;
        practise(user, {path("g1 f3"), path("a1 a4"), path("g1 f3 e5 e6 c5")});
        for (const char* who : {"Knight:", "Rook:", "Knight:"}) {
            user.click("hint");
            QVERIFY2(user.text("caption").startsWith(who), qPrintable(user.text("caption")));
            user.click("skip");
        }
    }

    void noDoubleClickCostsAnything() {
        const User user;
        practise(user, {path("g1 f3"), path("b1 c3"), path("g8 f6"), path("b8 c6")});
        const auto twice = [&](const char* name) {
            user.doubleClick(user.see(name), user.see(name)->rect().center());
        };
        user.waitForLayout();
        user.doubleClick(user.see("lineup"), user.placeOf("lineup", "Knight"));
        twice("check");
        QCOMPARE(user.text("outcome"), "✓ Right!");
        twice("next");
        QCOMPARE(user.text("outcome"), "Tick all that fit");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 4");
        twice("skip");
        QCOMPARE(user.text("roundPosition"), "Puzzle 3 of 4");
    }

    void aHeldKeyActsOnce() {
        const User user;
        user.press("Ctrl+R");
        user.clickRow(0);
        user.hold("Ctrl+Return");
        QVERIFY(user.see("next"));
        user.hold("Ctrl+Return");
        user.hold("Ctrl+Right");
        QCOMPARE(user.text("roundPosition"), "Puzzle 3 of 10");
        user.hold("Space");
        QCOMPARE(user.workspace().task()->ticks.size(), 1);
    }

    void nobodyIsARowAndAnEmptyAnswerCannotBeChecked() {
        const User user;
        practise(user, {path("a1 b4")});
        user.press("Ctrl+Return");
        QVERIFY(!user.isEnabled("check") && user.workspace().trainer().isAsking());
        QCOMPARE(user.rows().back(), "Nobody");
        for (const int row : {7, 2, 7})
            user.clickRow(row);
        user.click("check");
        QCOMPARE(user.text("outcome"), "✓ Right!");
        QCOMPARE(user.rows().back(), "Nobody, Right");
    }

    void aRoundWaitsAtItsLevelAndItsPuzzle() {
        const User user;
        user.press("Ctrl+R");
        solveOne(user, true);
        const Puzzle second = dealtPuzzle(user);
        QWidget* level = user.see("level");
        QWheelEvent turn({5, 5}, level->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                         false);
        QCoreApplication::sendEvent(level, &turn);
        QCOMPARE(buttonText(user, "level"), "Easy");
        user.choose("Hard");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
        user.press("Ctrl+3");
        user.press("Ctrl+1");
        user.choose("Easy");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 10");
        QVERIFY(dealtPuzzle(user) == second);
    }

    void namingThePieceScoresTenInEasyHighlights() {
        const User user;
        user.press("Ctrl+2");
        user.press("Ctrl+R");
        for (int left = 10; left > 0; --left) {
            QCOMPARE(rightRows(user).size(), 1);
            solveOne(user, true);
        }
        QCOMPARE(user.text("outcome"), "✓ Right: 10 of 10   ★★★");
        QCOMPARE(user.see("dots")->accessibleName(), QString("✓").repeated(10));
    }

    void easyDiceAsksAboutFourAndSaysWhyARuleHolds() {
        const User user;
        const Puzzle dots = read("W . W .. W ...").puzzle.value();
        practise(user, {dots}, Level::Easy);
        QCOMPARE(user.rows().size(), 5);
        QCOMPARE(user.rows().back(), "None of these");
        practise(user, {dots});
        tickAndCheck(user, true);
        VERIFY_CONTAINS(user.rows().filter("Jack").value(0), "No Roman numerals here");
    }

    void winningShows() {
        const User user;
        practise(user, {path("g1 f3"), path("b1 c3"), path("g1 f3 e5")});
        solveOne(user, true);
        solveOne(user, true);
        tickAndCheck(user, true);
        QCOMPARE(user.text("outcome"), "✓ Right! 3 in a row ★★★");
        QCOMPARE_LT(user.see<app::Editor>({})->viewpoint().step.value_or(2), 2);
        QTRY_VERIFY(user.square("e5").contains("the piece stands here"));
    }

    void almostMeansThatSomethingWasRight() {
        const User user;
        practise(user, {path("a1 a4"), path("g1 f3")});
        user.clickRow(5);
        user.click("check");
        QCOMPARE(user.text("outcome"), "✕ Almost: you missed the rook");
        user.choose("Русский");
        VERIFY_CONTAINS(user.rows().at(4), ", Нужна,");
        user.click("next");
        user.clickRow(4);
        user.click("check");
        QVERIFY(!user.text("outcome").contains("Почти"));
        VERIFY_CONTAINS(user.rows().at(2), ", Нужен,");
        VERIFY_CONTAINS(user.rows().at(4), ", Лишняя,");
        user.choose("English");
    }

    void aRoundSurvivesARestartAndEarnsALevel() {
        User user;
        user.press("Ctrl+2");
        user.press("Ctrl+R");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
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
        QCOMPARE(user.text("outcome"), "✓ Right: 9 of 10 (1 with hints)   ★★★");
        QCOMPARE(user.text("status"), "You have reached a new level: Medium!");
        QVERIFY(user.rows("summary").at(0).contains("wrong") &&
                user.rows("summary").at(1).endsWith("1 hint"));
        user.clickRow(0, "summary");
        QVERIFY(user.text("outcome").startsWith("✕"));
        user.click("next");

        user.click("retry");
        QVERIFY(dealtPuzzle(user) == missed);
        QCOMPARE(leak(user), "");
        solveOne(user, true);
        QCOMPARE(user.text("tally"), "Second try");
        user.click("endList");
        user.click("nextLevel");
        QCOMPARE(user.text("outcome"), "An example");
        VERIFY_CONTAINS(user.square("d3"), "one of its own pieces");
        user.click("next");
        user.launch();
        user.press("Ctrl+2");
        user.press("Ctrl+R");
        QCOMPARE(buttonText(user, "level"), "Medium");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
        QCOMPARE(user.text("tally"), "So far, 9 right of 10");
    }

    void eachPupilHasTheirOwnProgressAndIsForgottenAlone() {
        User user;
        user.press("Ctrl+R");
        solveOne(user, true);
        user.giveName("Olya", [&] { user.choose("Change my name…"); });
        user.giveName(" <b>Petya &  Co ", [&] { user.choose("New pupil…"); });
        QCOMPARE(user.text("tally"), "");
        user.choose("Hard");
        solveOne(user, false);
        user.launch();
        user.press("Ctrl+R");
        QCOMPARE(user.workspace().trainer().progress().name, "<b>Petya & Co");
        QVERIFY(!user.see("pupil")->toolTip().contains("Petya"));
        QCOMPARE(user.text("tally"), "So far, 0 right of 1");
        QVERIFY(!user.workspace().trainer().renamePupil("OLYA"));
        user.choose("Start over…");
        user.answer("&Yes");
        QCOMPARE(buttonText(user, "pupil"), "Guest");
        user.choose("Olya");
        QCOMPARE(buttonText(user, "level"), "Easy");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 10");
        QCOMPARE(user.workspace().trainer().pupils().size(), 2);
    }

    void skippingEarnsNothing() {
        const User user;
        user.press("Ctrl+R");
        for (int left = 10; left > 0; --left)
            user.press("Ctrl+Right");
        QCOMPARE(user.text("outcome"), "Right: 0 of 10   ☆☆☆");
        QVERIFY(!user.see("nextLevel") && !user.isEnabled("export"));
    }

    void startingOverAfterAVisitToMakeOneDealsANewRound() {
        const User user;
        user.press("Ctrl+R");
        solveOne(user, true);
        user.clickTab("ways", "Make one");
        user.clickTab("ways", "Solve");
        user.choose("Start over…");
        user.answer("&Yes");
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
        QCOMPARE(user.text("tally"), "Found 0 of 14");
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
        QCOMPARE(user.text("tally"), "Found 1 of 14");
        VERIFY_CONTAINS(user.text("status"), "A smaller puzzle works too");
        user.clickSquares("c3", Qt::RightButton);
        VERIFY_CONTAINS(user.text("outcome"), "no smaller puzzle works");
        user.press("Ctrl+Z");
        QCOMPARE(user.square("c3"), "c3, step 0");
        user.click("next");
        QVERIFY(user.see("skip"));

        user.launch();
        user.press("Ctrl+R");
        user.click("allLineups");
        QCOMPARE(user.rows("gallery").at(place), "queen, king ★");
        user.press("Ctrl+3");
        VERIFY_CONTAINS(user.text("tally"), " of 79");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, PracticeTest>(argc, argv);
}
#include "practice_test.moc"
