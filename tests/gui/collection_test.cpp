#include "support/user.h"

#include <QComboBox>
#include <QSpinBox>

using namespace lineup;
using namespace lineup::test;

namespace {

constexpr auto threePuzzles =
    "# <b>x</b> & y\n1\ng1\nf3\n---\n# ---\nG 1\nG 2\nG V\n---\n# Задача  №3\n0\ne1\n---\n";

QString titles(const User& user) {
    return user.rows("collectionList").join('|');
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void exportsWhatItImported() {
        const User user;
        user.collect(threePuzzles);
        QCOMPARE(titles(user), "<b>x</b> & y|---|Задача  №3");
        User::answerFileDialog(user.file("all.txt"), [&] { user.choose("exportCollection"); });
        QCOMPARE(contentsOf(user.file("all.txt")), threePuzzles);

        user.clickRow(2, "collectionList");
        user.clickRow(1, "collectionList", Qt::ControlModifier);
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
        QCOMPARE(titles(user), "Mine|Path 1");
        user.press("Del");
        for (const char* expected :
             {"Path 1", "Mine|Path 1", "Path 1|Mine", "Path 1|Highlights 2", "Path 1"}) {
            QCOMPARE(titles(user), expected);
            user.press("Ctrl+Z");
        }
        QCOMPARE(titles(user), "");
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
        QCOMPARE(titles(user), "Mine");
    }

    void rowsAreReorderedByDragging() {
        const User user;
        user.collect(threePuzzles);
        user.dragRow(0, 2);
        QCOMPARE(titles(user), "---|Задача  №3|<b>x</b> & y");
        user.press("Ctrl+Z");
        QCOMPARE(titles(user), "<b>x</b> & y|---|Задача  №3");
    }

    void theSelectedRowIsThePuzzleOnTheBoard() {
        const User user;
        user.widen();
        user.collect(threePuzzles);
        const auto selected = [&] {
            const auto rows = user.see<QListView>("collectionList")->selectionModel()->selectedIndexes();
            return rows.size() == 1 ? rows.front().data().toString() : QString();
        };
        user.clickRow(0, "collectionList");
        user.dragRow(2, 0);
        QCOMPARE(selected(), "Задача  №3");
        QCOMPARE(user.text("puzzleText"), "0\ne1");
        user.press("Down");
        QCOMPARE(user.currentTab(), Kind::Dice);
        user.press("Ctrl+1");
        QCOMPARE(selected(), "Задача  №3");
        user.press("Ctrl+2");
        QCOMPARE(selected(), "");
    }

    void aNewSetRisesAndFollowsTheSeed() {
        QStringList sets;
        for (int launch = 0; launch < 2; ++launch) {
            const User user;
            user.choose("newSet");
            QTest::keyClick(user.see<QAbstractButton>("dice"), Qt::Key_Space);
            QTest::keyClick(user.see<QComboBox>("levelChoice"), Qt::Key_End);
            user.see<QSpinBox>({})->setValue(12);
            user.click("dealSet");
            const app::Entries& entries = user.workspace().collection().entries();
            QCOMPARE(entries.size(), 12);
            QCOMPARE(sizeOf(entries.front()->puzzle), 1);
            QVERIFY(sizeOf(entries.at(8)->puzzle) > 1 && kindOf(entries.back()->puzzle) == Kind::Dice);
            QCOMPARE(user.rows("collectionList").removeDuplicates(), 0);
            QCOMPARE(user.workspace().tabDocument().draft().entryId, entries.front()->id);
            sets << toFileText(entries);
            QVERIFY(titles(user).startsWith("Path 1|Path 2|Dice 3|"));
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
        QCOMPARE(user.rows().filter("hidden").size(), 7);
        user.hold("PgDown");
        QCOMPARE(user.text("slide"), "1 of 3");
        QCOMPARE(user.rows().filter("hidden").size(), 0);
        for (const char* key : {"PgDown", "PgDown", "PgDown", "PgDown", "PgDown", "PgUp"})
            user.press(key);
        QCOMPARE(user.text("slide"), "2 of 3");
        QCOMPARE(user.rows().filter("hidden").size(), 10);
        user.clickRow(6);
        QCOMPARE(user.rows().filter("hidden").size(), 9);
        user.press("PgUp");
        user.press("PgDown");
        user.press("PgDown");
        QCOMPARE(user.rows().filter("hidden").size(), 10);
        user.click("leaveFullScreen");
        QTRY_COMPARE(user.rows().filter("hidden").size(), 0);
    }

    void aClickOpensACopyThatUpdateWritesBack() {
        const User user;
        user.widen();
        user.collect(threePuzzles);
        user.clickRow(0, "collectionList");
        QVERIFY(!user.see("update"));
        user.clickSquares("e5");
        user.click("update");
        QVERIFY(!user.see("update"));
        user.press("Ctrl+Z");
        QCOMPARE(user.text("puzzleText"), "1\ng1\nf3");
        user.clickRow(0, "collectionList");
        QCOMPARE(user.text("puzzleText"), "2\ng1\nf3\ne5");
    }

    void clearingTakesUndoBackToTheTab() {
        const User user;
        user.widen();
        user.press("Ctrl+D");
        user.press("Ctrl+N");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("answerText"), "queen");
        QCOMPARE(titles(user), "Path 1");
    }

    void anImportIsAddedOnlyIfTheUserAgrees() {
        const User user;
        user.collect("# a\ne2\n---\n");
        user.collect("# b\ne3\n---\n");
        user.paste("# c\ne4\n---\n");
        QTest::keyClick(user.see("pupilName"), Qt::Key_Escape);
        QVERIFY(!user.see("pupilName"));
        QCOMPARE(titles(user), "a|b");
    }

    void keysDoNothingBehindAQuestion() {
        const User user;
        user.collect("# a\ne2\n---\n");
        user.clickRow(0, "collectionList");
        user.paste("# b\ne3\n---\n");
        QTRY_VERIFY(QApplication::activeWindow() != user.window());
        user.window()->activateWindow();
        user.waitForLayout();
        user.press("Del");
        QCOMPARE(titles(user), "a");
    }

    void badPuzzlesAreListedAndTheRestComeIn() {
        const User user;
        user.collect("e2\n---\ne9\n---\nW 1 W 2 W 3\n---\nW 7");
        QCOMPARE(titles(user), "Path 1|Dice 3");
        VERIFY_CONTAINS(user.text("warning"), "Imported 2 puzzles into the collection. 2 could not be read");
        VERIFY_CONTAINS(user.text("details"), "Line 3, column 1");
        VERIFY_CONTAINS(user.text("details"), "Line 7, column 3");
    }

    void aTitleThatIsNotUtf8GivesWayToTheFileName() {
        const User user;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(writeFile(user.file("old.txt"), "# \xD5\xEE\xE4\ne2 e4\n")),
                       QUrl::fromLocalFile(writeFile(user.file("older.txt"), "# \x95\xAE\xA4\ng1 f3\n")),
                       QUrl::fromLocalFile(writeFile(user.file("new.txt"), "# Ход\na1 b2\n"))});
        user.drop(files);
        user.confirm("addImported");
        QCOMPARE(titles(user), "old|older|Ход");
        const QStringList notices = user.text("details").split('\n');
        QCOMPARE(notices.size(), 2);
        VERIFY_CONTAINS(notices.value(0), "old.txt: ");
        VERIFY_CONTAINS(notices.value(1), "older.txt: ");
        VERIFY_CONTAINS(notices.value(1), "UTF-8");
    }

    void holdsTenThousandAndNoMore() {
        const User user;
        user.collect(QString("e2 e4\n---\n").repeated(10'000));
        QTRY_VERIFY_WITH_TIMEOUT(user.see("collectionAdvice"), 60'000);
        QCOMPARE(user.text("collectionAdvice"), "10000 puzzles");
        user.press("Ctrl+D");
        VERIFY_CONTAINS(user.text("warning"), "at most 10,000");
        QCOMPARE(user.workspace().collection().entries().size(), 10'000);
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, CollectionTest>(argc, argv);
}
#include "collection_test.moc"
