#include "support/contest.h"
#include "support/marks.h"

#include <QMenu>

using namespace lineup;
using namespace lineup::test;

namespace {

bool finishes(const User& user) {
    return QTest::qWaitFor([&] { return user.see("run") != nullptr; }, 200'000);
}

void startGrading(const User& user) {
    user.press("Ctrl+T");
    User::answerFileDialog(user.file("7B"), [&] { user.click("browseFolder"); });
    user.click("run");
}

/// Clicks the item of the open menu that has this text in it.
void pickFromMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->text().contains(text); });
    QVERIFY(found != actions.end());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

/// A right solution to Path that adds a letter to a file each time that it runs.
QByteArray solutionLoggingTo(const QString& log) {
    return "open(r'" + log.toUtf8() + "', 'a').write('x')\n" + solutionTo("path");
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkOpensItsFailureAndTheTableStays() {
        NEEDS_TOOL(python);
        const User user;
        // Windows allows no angle brackets in a name.
        const QString markup = onWindows ? "2 &amp;" : "2 <b>";
        handInBuilt(user.file("7B/" + markup + "/a"), "fixture-dice");
        handIn(user.file("7B/10 Юля.py"), wrongKnight());
        handIn(user.file("7B/Петя/work.zip"), "");
        user.press("Ctrl+3");
        startGrading(user);
        QVERIFY(finishes(user));
        const QStringList rows{markup + "|–|–|50|50|", "10 Юля|47 says “knight”|–|–|47|",
                               "Петя|–|–|–|–|Unpack Петя/work.zip, and run again"};
        QCOMPARE(marks(user), rows);
        QCOMPARE(user.text("classHeading"), "3 pupils, 2 programs");

        clickMark(user, "10 Юля", "Path");
        QCOMPARE(user.currentTab(), Kind::Path);
        QCOMPARE(user.text("outcome"), "✕ 10 Юля.py: Wrong answer: your program also says “knight”");
        user.press("Return");
        user.press("F5");
        user.clickSquares("b1");
        user.click("runHere");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("headline").startsWith("This input only"), 200'000);
        user.click("backToClass");
        QCOMPARE(user.currentTab(), Kind::Dice);
        QCOMPARE(marks(user), rows);

        // From the mark that was clicked to the first pupil's mark for Dice.
        user.press("Up");
        user.press("Right");
        user.press("Right");
        user.press("Return");
        QCOMPARE(user.text("outcome"), "✓ " + markup + "/a" + executableSuffix + ": Passed all 50 tests");
        user.press("Alt+Left");
        User::answerFileDialog(user.file("marks"), [&] { user.click("saveMarks"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")), "10 Юля,47,,,47,");
        User::answerFileDialog(user.file("."), [&] { user.click("saveFeedback"); });
        VERIFY_CONTAINS(contentsOf(user.file("feedback/10 Юля.txt")), "# Why:");

        clickHeading(user, "Total");
        QCOMPARE(marks(user), (QStringList{rows[2], rows[1], rows[0]}));
    }

    void aDoubleClickDoesNotReachWhatTheFirstClickBroughtUp() {
        NEEDS_TOOL(python);
        const User user;
        handIn(user.file("7B/ivan.py"), wrongKnight());
        user.press("Ctrl+T");
        User::answerFileDialog(user.file("7B"), [&] { user.click("browseFolder"); });
        const auto doubleClick = [&](const QWidget* widget, QPoint place) {
            QTest::mouseDClick(user.window()->windowHandle(), Qt::LeftButton, {},
                               widget->mapTo(user.window(), place), 1);
        };
        doubleClick(user.see("run"), user.see("run")->rect().center());
        QVERIFY(finishes(user));
        QCOMPARE(user.text("classHeading"), "1 pupil, 1 program");
        const QPoint nearCorner = placeOfMark(user, "ivan", "Path").bottomLeft() + QPoint(9, -4);
        doubleClick(marksTable(user)->viewport(), nearCorner);
        VERIFY_CONTAINS(user.text("headline"), "Test ");
    }

    void theCoachPlacesAProgramAndSeesEveryTry() {
        NEEDS_TOOL(python);
        const User user;
        handInBuilt(user.file("7B/ivan/a"), "fixture-path");
        handIn(user.file("7B/ivan/b.py"), wrongKnight());
        handIn(user.file("7B/ivan/c.py"), "(");
        startGrading(user);
        QVERIFY(finishes(user));
        QCOMPARE(marks(user).front(), "ivan|50 best of 2|?|?|50|ivan/c.py: does not compile, line 1");
        clickMark(user, "ivan", "Path");
        pickFromMenu("b.py: 47 of 50");
        VERIFY_CONTAINS(user.text("outcome"), "ivan/b.py: Wrong answer");
        user.click("backToClass");
        clickMark(user, "ivan", "Notes");
        pickFromMenu("Dice");
        QVERIFY(finishes(user));
        QCOMPARE(marks(user).front(), "ivan|50 best of 2|–|0 does not compile, line 1|50|");
        user.click("run");
        QVERIFY(finishes(user));
        clickMark(user, "ivan", "Dice");
        pickFromMenu("c.py");
        VERIFY_CONTAINS(user.text("programErrors"), "SyntaxError");
    }

    void aStoppedRunKeepsItsMarksAndOnlyWhatChangedIsRedone() {
        NEEDS_TOOL(python);
        const User user;
        handIn(user.file("7B/anna.py"), solutionLoggingTo(user.file("runs")));
        handIn(user.file("7B/boris.py"), "import time\ntime.sleep(99)");
        startGrading(user);
        QTRY_VERIFY_WITH_TIMEOUT(marks(user).value(0).startsWith("anna|50"), 200'000);
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("classHeading"), "Stopped after 1 of 2. Press Run to go on");
        User::answerFileDialog(user.file("marks"), [&] { user.click("saveMarks"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")), "boris,?,?,?,?,not graded yet");

        const QByteArray runs = contentsOf(user.file("runs"));
        handIn(user.file("7B/boris.py"), wrongKnight());
        user.click("run");
        QVERIFY(finishes(user));
        QCOMPARE(marks(user), (QStringList{"anna|50|–|–|50|", "boris|47 says “knight”|–|–|47|"}));
        QCOMPARE(contentsOf(user.file("runs")), runs);
        handIn(user.file("7B/boris.py"), solutionTo("path"));
        user.click("run");
        QVERIFY(finishes(user));
        QCOMPARE(marks(user).back(), "boris|50|–|–|50|");
    }

    void theCoachsOwnTestsCountOnlyWhenAskedFor() {
        const User user;
        handInBuilt(user.file("7B/anna"), "fixture-path");
        user.press("Ctrl+D");
        startGrading(user);
        QVERIFY(finishes(user));
        QCOMPARE(marks(user).front(), "anna|50|–|–|50|");
        User::answerFileDialog(user.file("."), [&] { user.choose("icpcPackage"); });
        QVERIFY(!QFile::exists(user.file("path/data/secret/51.in")));
        VERIFY_CONTAINS(user.text("news"), "ZIP");

        user.click("countOwnTests");
        QVERIFY(finishes(user));
        QCOMPARE(marks(user).front(), "anna|51|–|–|51|");
        User::answerFileDialog(user.file("."), [&] { user.choose("icpcPackage"); });
        QCOMPARE(contentsOf(user.file("path2/data/secret/01.in")), "3\ne2\ne4\ne5\ng7\n");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, ClassTest>(argc, argv);
}
#include "class_test.moc"
