#include "support/reference.h"
#include "support/user.h"

#include <QAccessible>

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
        ", fits|does not fit|\\d of \\d+ fit|Closest|would |stands here|crossed|ringed|possible move|hidden faces|Could stand|Move \\d+,|keep the rule\n");
    return signs.match(user.everythingSpoken()).captured();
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
        QCOMPARE(user.text("headline"), "1 mistake");
        QVERIFY(user.rows().at(2).contains(QRegularExpression("Missed|Extra")));
        QVERIFY(user.text("caption").startsWith(user.rows().at(2).section(',', 0, 0)));
        QCOMPARE(user.text("tally"), "Right: 1 of 2");

        user.press("Ctrl+E");
        QCOMPARE(user.text("puzzleText"), own);
    }

    void aScreenReaderFindsNoHiddenAnswerAndCanTick() {
        const User user;
        user.press("Ctrl+D");
        user.choose("practiseCollection");
        QTRY_COMPARE(user.window()->findChildren<QListView*>("lineup").size(), 1);
        const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(user.see("lineup"));
        for (const int row : {4, 5, 4})
            list->child(row)->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());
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
        user.paste("e2 e4 e5 g7\n---\n");
        user.choose("practiseCollection");
        user.clickRow(4);
        user.click("hint");
        QCOMPARE(user.text("caption"), "Rook: can it make move 3, from e5 to g7?");
        QCOMPARE(leak(user), "");
        user.click("hint");
        QCOMPARE(user.rows().filter("fit"),
                 QStringList{"Rook, does not fit, Move 3, e5 to g7, leaves both rank and file"});
    }

    void aCollectionEndsWithWhatWasMissed() {
        const User user;
        user.paste("# one\ng1 f3\n---\n# <i>two</i>\nG 1 G 2 G V\n---\n# three\ne1\n---\n");
        user.choose("practiseCollection");
        user.clickRow(2);
        user.click("check");
        user.click("next");
        QCOMPARE(user.currentTab(), Kind::Dice);
        user.clickRow(0);
        user.click("check");
        user.click("next");
        user.click("giveUp");
        QCOMPARE(user.text("headline"), "6 of 7 fit");
        user.click("next");
        QCOMPARE(user.text("question"), "Right: 1 of 3");
        QCOMPARE(user.text("summary").simplified(),
                 "Worth another look: 2. <i>two</i> Mistakes: John and Patrick 3. three Not answered");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, PracticeTest>(argc, argv);
}
#include "practice_test.moc"
