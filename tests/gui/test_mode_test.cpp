#include "support/practice.h"
#include "support/programs.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMimeData>

using namespace lineup;
using namespace lineup::test;

namespace {

constexpr int sampleCount = 6; ///< Of Path. Their cells come before those of the other tests.

void typeProgram(const User& user, const QString& text) {
    user.see("program")->setFocus();
    user.press("Ctrl+A");
    user.type(text);
}

void run(const User& user, const QString& program, const QString& argument) {
    typeProgram(user, '"' + built(program) + "\" " + argument + '\n');
}

bool finishes(const User& user) {
    return QTest::qWaitFor([&] { return user.see("run") != nullptr; }, 200'000);
}

/// A solution to Path that also lets the knight move three squares straight.
QByteArray walk() {
    return contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/walk.py");
}

/// Drops a source on the window, and runs it.
void runSource(const User& user, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    user.drop(data);
    user.press("F5");
}

/// The text of each marked stretch of a box.
QStringList marksIn(const User& user, const QString& box) {
    QStringList marks;
    for (const QTextEdit::ExtraSelection& mark : user.see<QPlainTextEdit>(box)->extraSelections())
        marks << mark.cursor.selectedText();
    marks.removeAll(QString());
    return marks;
}

} // namespace

class TestModeTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensOnTheStatement() {
        const User user;
        user.press("Ctrl+T");
        const QString statement = user.see<QTextEdit>("statement")->toPlainText();
        for (const char* part : {"256 MB", "Input", "Output"})
            VERIFY_CONTAINS(statement, part);
        QCOMPARE(user.text("sampleAnswer1"), "white pawn\nrook\nqueen\nking");
        user.click("copySample");
        QCOMPARE(QApplication::clipboard()->text(), "1\ne2\ne3\n");
        user.choose("Русский");
        VERIFY_CONTAINS(user.see<QTextEdit>("statement")->toPlainText(), "256 МБ");
    }

    void aFailureStandsBesideTheTruthAndAPassIsGreen() {
        const User user;
        const QString explored = user.text("puzzleText");
        user.choose("&Test my program");
        run(user, "fixture-path", "knight-distance");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("outcome"), "✕ Wrong answer: your program also says “knight”");
        QCOMPARE(user.text("headline"), "Test 15: wrong answer");
        VERIFY_CONTAINS(user.rowNamed("Knight"), "Extra in ");
        QCOMPARE(marksIn(user, "programOutput"), QStringList{"knight"});
        QCOMPARE(user.text("rightOutput"), "rook\nqueen");
        QVERIFY(user.text("caption").startsWith("Knight: move 1"));
        const QStringList cells = user.rows("testCells");
        QCOMPARE(cells.size(), sampleCount + 50);
        QCOMPARE(cells.front(), "sample 1: Passed");
        QCOMPARE(cells.at(sampleCount + 14), "test 15: Wrong answer");
        QCOMPARE(user.text("testCount"), QString::number(cells.filter("Wrong").size()) + " failed");

        user.click("run");
        QVERIFY(finishes(user));
        QCOMPARE(user.rows("testCells"), cells);
        typeProgram(user, '"' + built("fixture-path") + '"');
        QCOMPARE(user.text("outcome"), "Press Run to start testing");
        VERIFY_CONTAINS(user.text("status"), "The results here are for the previous program.");
        user.press("Return");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("outcome"), "✓ Passed all 1000 tests");
        QCOMPARE(user.text("testCount"), "+ 944 random");
        QCOMPARE(user.text("headline"), "Test 15: passed");
        QVERIFY(!user.rows().join("").contains("Extra"));
        user.clickCell("testCells", "sample 2");
        QCOMPARE(user.text("headline"), "Sample 2: passed");
        user.press("Ctrl+E");
        QCOMPARE(user.text("puzzleText"), explored);
    }

    void theBandIsGreenOnlyAfterTheLastCheck() {
        NEEDS_TOOL("g++");
        const User user;
        user.press("Ctrl+T");
        QStringList titles;
        connect(&user.workspace(), &app::Workspace::changed, this,
                [&] { titles << user.window()->findChild<QLabel*>("outcome")->text(); });
        runSource(user, writeFile(user.file("short.c"), edited("c", "s[1001]", "s[1000]")));
        QVERIFY(finishes(user));
        user.workspace().disconnect(this);
        QVERIFY(!titles.filter("Looking for hidden errors").isEmpty());
        QCOMPARE(titles.filter("Passed"), QStringList());
        VERIFY_CONTAINS(user.text("outcome"), onWindows ? "✕ Crash: it does something"
                                                        : "✕ Crash on line 10: an index is out of range");
    }

    void eachBugOpensItsSmallestTestAndTheOriginal() {
        NEEDS_TOOL("g++");
        const User user;
        runSource(user, writeFile(user.file("two.c"),
                                  edited("c", "x * y == 2, x == y,", "x + y == 3, x == y && n < 5,")));
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.rowNamed("Knight"), "Extra in ");
        VERIFY_CONTAINS(user.rowNamed("Bishop"), "Right in this test. Left out in 2 tests.");
        const app::LineupView* lineup = user.see<app::LineupView>("lineup");
        QVERIFY(std::ranges::none_of(lineup->rows(), &QString::isEmpty, &app::CandidateRow::reason));
        user.clickRowNamed("Bishop");
        QCOMPARE(user.text("outcome"), "✕ Wrong answer: your program leaves out “bishop”");
        VERIFY_CONTAINS(user.text("headline"), ", simplified to show the mistake");
        QVERIFY(user.text("puzzleText").startsWith("5\n"));
        QCOMPARE(marksIn(user, "rightOutput"), QStringList{"bishop"});
        user.click("original");
        QVERIFY(user.text("puzzleText").startsWith("100\n"));
        QVERIFY(!user.see("original"));
    }

    void anInputThatLacksItsCountIsSaidToBeRewritten() {
        const User user;
        user.press("Ctrl+T");
        typeProgram(user, '"' + built("fixture-path") + "\" knight-distance");
        user.click("showTests");
        user.choose("clear");
        user.see("puzzleText")->setFocus();
        user.type("c1 c4 c7");
        user.press("F6");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("headline"), "This input, put into the judge’s format: wrong answer");
    }

    void anInputIsRunAndKeptAsATest() {
        const User user;
        user.press("Ctrl+T");
        typeProgram(user, '"' + built("fixture-path") + "\" knight-distance");
        user.click("showTests");
        user.choose("clear");
        QVERIFY(!user.see("runHere")->isEnabled());
        user.clickSquares("c1 c4 c7");
        user.press("F6");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("headline"), "This input only: wrong answer");
        user.click("keepTest");
        QVERIFY(!user.see("keepTest")->isEnabled());

        user.clickSquares("c8");
        QVERIFY(user.text("programOutput").isEmpty());
        QVERIFY(!user.rows().join("").contains("Extra"));
        user.click("runHere");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("headline"), "This input only: passed");
        QVERIFY(!user.text("outcome").contains("✓"));
        user.clickSquares("a1");
        QCOMPARE(user.text("headline"), "A judge never gives an input like this");
        QVERIFY(!user.see("keepTest")->isEnabled());

        user.click("run");
        QVERIFY(finishes(user));
        const QStringList afterSamples = user.rows("testCells").mid(sampleCount);
        QCOMPARE(afterSamples.front(), "yours 1: Wrong answer");
        QCOMPARE(afterSamples.at(15), "test 15: Wrong answer");

        user.choose("clear");
        user.clickSquares("h1 h2");
        QCOMPARE(user.text("outcome"), "✕ Wrong answer on yours 1");
        user.click("keepTest");
        QVERIFY(finishes(user));
        user.choose("clear");
        user.clickSquares("h1 h2");
        QCOMPARE(user.text("headline"), "Yours 2: passed");
        VERIFY_CONTAINS(user.text("programOutput"), "king");
    }

    void aSourceRunsAgainWhenItIsSaved() {
        NEEDS_TOOL(python);
        const User user;
        const QString source = writeFile(user.file("my walk.py"), walk() + "(");
        runSource(user, source);
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("outcome"), "✕ Compile error on line 32");
        QCOMPARE(marksIn(user, "programSource"), QStringList{"  32  ("});
        VERIFY_CONTAINS(user.text("programErrors"), "SyntaxError");
        QVERIFY(!user.see("lineup"));
        QVERIFY(!user.see("board"));

        writeFile(source, QByteArray(walk()).replace("int(end[1])", "int(end[2])"));
        QTRY_COMPARE_WITH_TIMEOUT(user.text("outcome"), "✕ Crash on line 6: an index is out of range",
                                  200'000);
        VERIFY_CONTAINS(user.text("programErrors"), "Traceback");
        VERIFY_CONTAINS(user.text("programErrors"), "IndexError");
        QVERIFY(user.see("errorsHeading"));
        QVERIFY(!user.see("lineup"));
        QVERIFY(user.see("board"));

        // As an editor saves by renaming, and in the middle of a run.
        const QString draft = writeFile(user.file("draft"), walk());
        QVERIFY(QFile::remove(source));
        QVERIFY(QFile::rename(draft, source));
        QTRY_VERIFY_WITH_TIMEOUT(user.text("outcome").contains("also says “knight”"), 200'000);
        QVERIFY(finishes(user));
        QFile::remove(source);
        QTRY_VERIFY(user.text("outcome").contains("Changed since the last run"));
        writeFile(source, walk());
        QTRY_VERIFY_WITH_TIMEOUT(user.text("outcome").contains("also says “knight”"), 200'000);
    }

    void savingRunsTheTypedInputAgain() {
        NEEDS_TOOL(python);
        const User user;
        const QString source = writeFile(user.file("a.py"), "print('king')");
        runSource(user, source);
        QVERIFY(finishes(user));
        user.choose("clear");
        user.clickSquares("c1 c4 c7");
        writeFile(source, walk());
        QTRY_VERIFY_WITH_TIMEOUT(user.text("programOutput").contains("knight"), 200'000);
        QVERIFY(finishes(user));
        QCOMPARE(user.text("puzzleText"), "2\nc1\nc4\nc7");
        QCOMPARE(user.text("headline"), "This input only: wrong answer");
    }

    void anInputIsRunWhileTheTestsGoOn() {
        NEEDS_TOOL(python);
        const User user;
        runSource(user, writeFile(user.file("a.py"), "import time\ntime.sleep(0.3)\n" + rightIn("py")));
        user.click("showTests");
        user.choose("clear");
        user.clickSquares("c1 c4 c7");
        user.press("F6");
        QTRY_COMPARE_WITH_TIMEOUT(user.text("headline"), "This input only: passed", 200'000);
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("outcome"), "Testing was stopped.");
    }

    void aKnownCauseLeadsOnEveryFailure() {
        if (onWindows)
            QSKIP("MinGW's checks name no line.");
        NEEDS_TOOL("g++");
        const User user;
        // The index stays within the structure, so the plain build is wrong in the same way every time.
        const QByteArray fault = "struct { int a[2], b; } t = {{0, 0}, 0}; volatile int k = 2, z = t.a[k];";
        runSource(user, writeFile(user.file("a.c"), startingWith(fault).replace("x * y == 2", "x * y == 3")));
        QVERIFY(finishes(user));
        int originals = 0;
        for (const QString& cell : user.rows("testCells").filter("Wrong")) {
            user.clickCell("testCells", cell.section(':', 0, 0));
            QCOMPARE(user.text("outcome"), "✕ Line 7: an index is out of range");
            VERIFY_CONTAINS(user.text("status"), "Wrong answer");
            QVERIFY(user.see("programSource") && user.see("sourceHeading") && user.see("lineup"));
            if (!user.see("original"))
                continue;
            user.click("original");
            QCOMPARE(user.text("outcome"), "✕ Line 7: an index is out of range");
            QVERIFY(user.see("programSource"));
            ++originals;
        }
        QVERIFY(user.rows("testCells").filter("Wrong").size() > 1);
        QCOMPARE_GT(originals, 0);

        typeProgram(user, '"' + built("fixture-path") + '"');
        user.press("F6");
        QVERIFY(finishes(user));
        QVERIFY2(!user.see("programSource"), "That line was another program's.");
    }

    void aRunOnOneInputNeverContradictsTheBand() {
        NEEDS_TOOL(python);
        const User user;
        const QString flag = writeFile(user.file("flag"), "");
        const QString source = writeFile(user.file("a.py"), "import os\nassert not os.path.exists(r'" +
                                                                flag.toUtf8() + "')\n" + rightIn("py"));
        runSource(user, source);
        QVERIFY(finishes(user));
        const QString crash = user.text("outcome");
        VERIFY_CONTAINS(crash, "✕ Crash on line 2");
        QFile::remove(flag);
        user.press("F6");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("outcome"), crash);

        typeProgram(user, writeFile(user.file("b.py"), "("));
        user.press("F6");
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("outcome"), "✕ Compile error on line 1");
    }

    void nothingRunsAtTheStart() {
        User user;
        const QString source = writeFile(user.file("a.py"), "(");
        runSource(user, source);
        QVERIFY(finishes(user));
        user.launch();
        user.press("Ctrl+T");
        writeFile(source, "((");
        QTest::qWait(200);
        QCOMPARE(user.see<QLineEdit>("program")->text(), QDir::toNativeSeparators(source));
        QVERIFY(!user.workspace().testSession(Kind::Path).report());
    }

    void aProgramIsNamedByAnyPath() {
        NEEDS_TOOL(python);
        const User user;
        writeFile(user.file("my walk.py"), walk());
        user.press("Ctrl+T");
        typeProgram(user, "~/" + QDir::home().relativeFilePath(user.file("my walk.py")) + '\n');
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("outcome"), "also says “knight”");
        typeProgram(user, user.file("no such.py") + '\n');
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("status"), "no such.py.");
        user.choose("Path: Only the queen");
        QCOMPARE(user.text("answerText"), "queen");
    }

    void anAnswerThatExploreHidesIsHiddenHereToo() {
        const User user;
        user.paste("1\nb7\nb4\n");
        user.press("Ctrl+H");
        user.press("Ctrl+T");
        run(user, "fixture-path", "knight-distance");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("puzzleText"), "1\nb7\nb4");
        QCOMPARE(user.text("outcome"), "✕ Wrong answer on test 15");
        QCOMPARE(user.text("rightOutput"), "");
        QCOMPARE(user.text("programOutput"), "");
        QCOMPARE(user.rows().filter("hidden").size(), 7);

        user.press("Ctrl+E");
        user.paste("1\ne2\ne3\n");
        user.press("Ctrl+T");
        QCOMPARE(user.text("rightOutput"), "rook\nqueen");
        user.click("showStatement");
        QVERIFY(!user.see("sampleAnswer1"));
        QVERIFY(user.see("sampleAnswer2"));
    }

    void eachPuzzleKeepsItsProgramAndLimits() {
        User user;
        user.press("Ctrl+T");
        typeProgram(user, "path.cpp");
        user.press("Ctrl+2");
        QCOMPARE(user.see<QAbstractButton>("limits")->text(), "1 s, 256 MB");
        user.click("limits");
        auto* seconds = user.see<QDoubleSpinBox>({});
        QTest::keyClick(seconds, Qt::Key_Up);
        QTest::keyClick(seconds, Qt::Key_Return);
        user.launch();
        user.press("Ctrl+T");
        QCOMPARE(user.see<QAbstractButton>("limits")->text(), "1.5 s, 256 MB");
        QCOMPARE(user.see<QLineEdit>("program")->text(), "");
        user.press("Ctrl+1");
        QCOMPARE(user.see<QLineEdit>("program")->text(), "path.cpp");
    }

    void aStressTestAndAPracticeRunSurviveEachOtherAndTheLanguage() {
        const User user;
        user.press("Ctrl+3");
        user.press("Ctrl+R");
        user.clickRowNamed(namesToTick(user).front());
        user.press("Ctrl+T");
        user.press("Ctrl+1");
        run(user, "fixture-unruly", "hang");
        user.press("Ctrl+R");
        user.choose("Русский");
        user.press("Ctrl+T");
        user.click("cancel");
        QVERIFY(finishes(user));

        run(user, "fixture-path", "knight-distance");
        user.press("Ctrl+R");
        user.choose("English");
        QTRY_VERIFY_WITH_TIMEOUT(!user.workspace().testSession(Kind::Path).isRunning(), 200'000);
        QCOMPARE(user.currentTab(), Kind::Dice);
        QCOMPARE(user.workspace().trainer().round().task().ticks.size(), 1);
        user.press("Ctrl+T");
        VERIFY_CONTAINS(user.text("outcome"), "Wrong answer");
        QVERIFY(user.text("caption").startsWith("Knight: move 1"));
    }

    void theWindowWorksMeanwhileAndStopStopsIt() {
        const User user;
        user.choose("&Test my program");
        run(user, "fixture-unruly", "hang");
        user.click("showTests");
        user.clickSquares("g1");
        QCOMPARE(user.square("g1"), "g1, step 4");
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("outcome"), "Testing was stopped.");
    }

    void enterDuringARunStartsNoSecondOne() {
        const User user;
        user.press("Ctrl+T");
        run(user, "fixture-unruly", "hang");
        user.press("Return");
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("outcome"), "Testing was stopped.");
    }

    void anotherProgramTakesThePlaceOfOneThatIsRunning() {
        const User user;
        user.press("Ctrl+T");
        // With this limit, no test ends by itself.
        user.workspace().settings().testSetups[Kind::Path].set(
            {.program = {}, .limits = app::Limits{std::chrono::seconds(60), 256}});
        run(user, "fixture-unruly", "hang");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("outcome") != "Getting the program ready…", 200'000);
        QVERIFY(user.text("outcome").startsWith("Testing: 0 of"));
        user.type(" ");
        QVERIFY2(user.text("outcome").startsWith("Testing"), "The command is the same.");
        QVERIFY(user.see("browse")->isEnabled());
        run(user, "fixture-path", "knight-distance");
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("outcome"), "Wrong answer");
    }

    void oneProgramsRunOnAnInputIsNotShownForAnother() {
        const User user;
        user.press("Ctrl+T");
        run(user, "fixture-path", "knight-distance");
        QVERIFY(finishes(user));
        app::OwnProgram& program = user.workspace().ownProgram(Kind::Path);
        const QString wrong = user.see<QLineEdit>("program")->text();
        program.choose('"' + built("fixture-path") + '"');
        user.choose("clear");
        user.clickSquares("c1 c4 c7");
        user.press("F6");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("headline"), "This input only: passed");

        program.choose(wrong);
        QCOMPARE(user.text("programOutput"), "");
        QCOMPARE(user.see<QLineEdit>("program")->text(), wrong);
    }

    void aProgramForAnotherPuzzleCanBeTestedThere() {
        NEEDS_TOOL(python);
        const User user;
        user.press("Ctrl+3");
        runSource(user, writeFile(user.file("a.py"), walk()));
        QTRY_VERIFY_WITH_TIMEOUT(user.see("testOnOtherKind"), 200'000);
        QCOMPARE(user.text("outcome"), "✕ This program looks like a solution to another puzzle, “Path”");
        VERIFY_CONTAINS(user.text("status"), "Crash on line");
        user.click("testOnOtherKind");
        QCOMPARE(user.currentTab(), Kind::Path);
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("outcome"), "also says “knight”");
        QVERIFY(!user.see("testOnOtherKind"));
        QVERIFY2(user.workspace().ownProgram(Kind::Dice).command().isEmpty(),
                 "A save must not run it there.");
    }

    void anInputThatPassesIsToldFromATestThatFails() {
        const User user;
        user.press("Ctrl+T");
        run(user, "fixture-path", "knight-distance");
        QVERIFY(finishes(user));
        user.choose("clear");
        user.clickSquares("c1 c4 c7 c8");
        user.press("F6");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("outcome"), "✕ Wrong answer on test 15");
        QCOMPARE(user.text("headline"), "This input passes, but test 15 does not");
        QVERIFY2(!user.text("caption").startsWith("Knight"), "The test's mistake is no longer selected.");

        user.see("puzzleText")->setFocus();
        user.press("Ctrl+A");
        user.type("c1 c4 c7 c8");
        user.press("F6");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("headline"),
                 "Put into the judge’s format, this input passes, but test 15 does not");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, TestModeTest>(argc, argv);
}
#include "test_mode_test.moc"
