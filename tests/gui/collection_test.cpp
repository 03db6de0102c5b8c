#include "support/user.h"

#include <QPushButton>

#include <QSpinBox>

using namespace lineup;
using namespace lineup::test;

namespace {

constexpr auto threePuzzles =
    "# <b>x</b> & y\n1\ng1\nf3\n---\n# ---\nG 1\nG 2\nG V\n---\n# Задача  №3\n0\ne1\n---\n";
// Their titles, which could be mistaken for markup or a separator, or lose a space.
constexpr auto knightTitle = "<b>x</b> & y";
constexpr auto dieTitle = "---";
constexpr auto squareTitle = "Задача  №3";

QStringList titles(const User& user) {
    return user.rows("collectionList");
}

void clickEntry(const User& user, const QString& title, Qt::KeyboardModifiers modifiers = {}) {
    user.clickRowNamed(title, "collectionList", modifiers);
}

QStringList selectedTitles(const User& user) {
    QStringList selected;
    for (const QModelIndex& index :
         user.see<QListView>("collectionList")->selectionModel()->selectedIndexes())
        selected << index.data().toString();
    return selected;
}

qsizetype hiddenAnswerCount(const User& user) {
    return user.rows().filter("hidden").size();
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void exportsWhatItImported() {
        const User user;
        user.collect(threePuzzles);
        QCOMPARE(titles(user), (QStringList{knightTitle, dieTitle, squareTitle}));
        User::answerFileDialog(user.file("all.txt"), [&] { user.choose("exportCollection"); });
        QCOMPARE(contentsOf(user.file("all.txt")), threePuzzles);

        clickEntry(user, squareTitle);
        clickEntry(user, dieTitle, Qt::ControlModifier);
        User::answerFileDialog(user.file("two.txt"), [&] { user.choose("exportSelection"); });
        QCOMPARE(contentsOf(user.file("two.txt")), "# ---\nG 1\nG 2\nG V\n---\n# Задача  №3\n0\ne1\n---\n");
    }

    void everyChangeCanBeUndone() {
        const User user;
        user.press("Ctrl+D");
        user.press("Ctrl+2");
        user.click("addToCollection");
        user.press("F2");
        user.type("Mine\n");
        user.press("Ctrl+Up");
        QCOMPARE(titles(user), (QStringList{"Mine", "Path 1"}));
        user.press("Del");
        const QList<QStringList> backwards{
            {"Path 1"}, {"Mine", "Path 1"}, {"Path 1", "Mine"}, {"Path 1", "Highlights 2"}, {"Path 1"}};
        for (const QStringList& expected : backwards) {
            QCOMPARE(titles(user), expected);
            user.press("Ctrl+Z");
        }
        QCOMPARE(titles(user), QStringList());
    }

    void copyInAnEmptyListDoesNothing() {
        const User user;
        user.press("Ctrl+N");
        QApplication::clipboard()->setText("kept");
        user.press("Ctrl+L");
        user.see("collectionList")->setFocus();
        user.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "kept");
    }

    void renamingTwiceKeepsOneEditor() {
        QTest::failOnWarning(QRegularExpression("edit"));
        const User user;
        user.press("Ctrl+D");
        user.press("F2");
        user.window()->findChild<QAction*>("rename")->trigger();
        user.type("Mine\n");
        QCOMPARE(titles(user), QStringList{"Mine"});
    }

    void rowsAreReorderedByDragging() {
        const User user;
        user.collect(threePuzzles);
        user.dragRow(knightTitle, squareTitle);
        QCOMPARE(titles(user), (QStringList{dieTitle, squareTitle, knightTitle}));
        user.press("Ctrl+Z");
        QCOMPARE(titles(user), (QStringList{knightTitle, dieTitle, squareTitle}));
    }

    void theSelectedRowIsThePuzzleOnTheBoard() {
        const User user;
        user.widen();
        user.collect(threePuzzles);
        clickEntry(user, knightTitle);
        user.dragRow(squareTitle, knightTitle);
        QCOMPARE(selectedTitles(user), QStringList{squareTitle});
        QCOMPARE(user.text("puzzleText"), "0\ne1");
        user.press("Down");
        QCOMPARE(user.currentTab(), Kind::Dice);
        user.press("Ctrl+1");
        QCOMPARE(selectedTitles(user), QStringList{squareTitle});
        user.press("Ctrl+2");
        QCOMPARE(selectedTitles(user), QStringList());
    }

    void aNewSetRisesAndFollowsTheSeed() {
        QStringList sets;
        for (int launch = 0; launch < 2; ++launch) {
            const User user;
            user.choose("newLesson");
            QTest::keyClick(user.see<QAbstractButton>("dice"), Qt::Key_Space);
            user.pick("levelChoice", "From easy to hard");
            user.see<QSpinBox>({})->setValue(12);
            user.click("dealLesson");
            const app::Entries& entries = user.workspace().collection().entries();
            QCOMPARE(entries.size(), 12);
            QCOMPARE(sizeOf(entries.front()->puzzle), 1);
            constexpr int firstHardRow = 8;
            QCOMPARE_GT(sizeOf(entries.at(firstHardRow)->puzzle), 1);
            QCOMPARE(kindOf(entries.back()->puzzle), Kind::Dice);
            QCOMPARE(user.rows("collectionList").removeDuplicates(), 0);
            QCOMPARE(user.workspace().tabDocument().draft().entryId, entries.front()->id);
            sets << toFileText(entries);
            QCOMPARE(titles(user).first(3), (QStringList{"Path 1", "Path 2", "Dice 3"}));
        }
        QCOMPARE(sets[0], sets[1]);
    }

    void aClickerGoesThroughItInFullScreen() {
        const User user;
        user.widen();
        user.collect(threePuzzles);
        user.click("showLesson");
        QTRY_VERIFY(!user.see("puzzleText"));
        user.activate();
        QCOMPARE(user.text("slide"), "1 of 3");
        QCOMPARE(hiddenAnswerCount(user), 7);
        user.hold("PgDown");
        QCOMPARE(user.text("slide"), "1 of 3");
        QCOMPARE(hiddenAnswerCount(user), 0);
        for (const char* key : {"PgDown", "PgDown", "PgDown", "PgDown", "PgDown", "PgUp"})
            user.press(key);
        QCOMPARE(user.text("slide"), "2 of 3");
        QCOMPARE(hiddenAnswerCount(user), 10);
        user.clickRowNamed("Patrick");
        QCOMPARE(hiddenAnswerCount(user), 9);
        user.press("PgUp");
        user.press("PgDown");
        user.press("PgDown");
        QCOMPARE(hiddenAnswerCount(user), 10);
        user.click("leaveFullScreen");
        QTRY_COMPARE(hiddenAnswerCount(user), 0);
    }

    void nothingCanBeEditedOnTheProjector() {
        const User user;
        user.collect("# Level: Easy\n---\nG 1 G 2 G 3\n---\ne2 e4\n---\n");
        user.click("showLesson");
        user.activate();
        const Puzzle die = user.workspace().puzzle().value();
        QCOMPARE(user.rows().size(), 4);
        for (const char* key : {"B", "."}) {
            user.press(key);
            QVERIFY(user.see("blankSlide"));
            user.press("Space");
            QCOMPARE(hiddenAnswerCount(user), 4);
        }
        for (const char* key : {"W", "5", "Del", "Ctrl+N", "Ctrl+Z", "Ctrl+J", "Ctrl+T", "Ctrl+1", "Space"})
            user.press(key);
        QVERIFY(user.workspace().puzzle() == die);
        QCOMPARE(hiddenAnswerCount(user), 0);
        user.press("Right");
        user.clickSquares("h8");
        QCOMPARE(user.text("slide"), "2 of 2");
        QVERIFY(user.workspace().puzzle() == Puzzle(path("e2 e4")));
        QVERIFY(!user.see("puzzleText"));
        user.press("Left");
        QCOMPARE(user.text("slide"), "1 of 2");
    }

    void aClickOpensACopyThatUpdateWritesBack() {
        const User user;
        user.widen();
        user.collect(threePuzzles);
        clickEntry(user, knightTitle);
        QVERIFY(!user.see("update"));
        user.clickSquares("e5");
        user.click("update");
        QVERIFY(!user.see("update"));
        user.press("Ctrl+Z");
        QVERIFY(user.see("update"));
        user.press("Ctrl+Y");
        user.press("Ctrl+N");
        clickEntry(user, knightTitle);
        QCOMPARE(user.text("puzzleText"), "2\ng1\nf3\ne5");
    }

    void undoTakesBackAClearingBeforeAnEarlierAddition() {
        const User user;
        user.widen();
        user.press("Ctrl+D");
        user.press("Ctrl+N");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("answerText"), "queen");
        QCOMPARE(titles(user), QStringList{"Path 1"});
    }

    void keysDoNothingBehindAQuestion() {
        const User user;
        user.collect("# a\ne2\n---\n");
        clickEntry(user, "a");
        user.paste("# Homework: B\n---\ne3\n---\n");
        QTRY_VERIFY(QApplication::activeWindow() != user.window());
        user.window()->activateWindow();
        user.waitForLayout();
        user.press("Del");
        QCOMPARE(titles(user), QStringList{"a"});
    }

    void badPuzzlesAreListedAndTheRestComeIn() {
        const User user;
        user.collect("e2\n---\ne9\n---\nW 1 W 2 W 3\n---\nW 7");
        QCOMPARE(titles(user), (QStringList{"Path 1", "Dice 3"}));
        VERIFY_CONTAINS(user.text("warning"),
                        "Imported 2 puzzles as the lesson “Imported puzzles”. 2 could not be read");
        VERIFY_CONTAINS(user.text("details"), "Line 3, column 1");
        VERIFY_CONTAINS(user.text("details"), "Line 7, column 3");
    }

    void aTitleThatIsNotUtf8GivesWayToTheFileName() {
        const User user;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(writeFile(user.file("old.txt"), "# \xD5\xEE\xE4\ne2 e4\n")),
                       QUrl::fromLocalFile(writeFile(user.file("older.txt"), "# \x95\xAE\xA4\ng1 f3\n")),
                       QUrl::fromLocalFile(writeFile(user.file("new.txt"), "# Ход\na1-b2\n"))});
        user.drop(files);
        QCOMPARE(titles(user), (QStringList{"old", "older", "Ход"}));
        const QStringList notices = user.text("details").split('\n');
        QCOMPARE(notices.size(), 2);
        VERIFY_CONTAINS(notices.value(0), "old.txt: ");
        VERIFY_CONTAINS(notices.value(1), "older.txt: ");
        VERIFY_CONTAINS(notices.value(1), "UTF-8");
    }

    void holdsTenThousandAndNoMore() {
        const User user;
        user.collect(QString("e2 e4\n---\n").repeated(10'000));
        QCOMPARE(user.text("collectionAdvice"), "10000 puzzles · Medium");
        user.press("Ctrl+D");
        VERIFY_CONTAINS(user.text("warning"), "at most 10,000");
        QCOMPARE(user.workspace().collection().entries().size(), 10'000);
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, CollectionTest>(argc, argv);
}
#include "collection_test.moc"
