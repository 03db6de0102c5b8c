#include "support/user.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMimeData>
#include <QTreeWidget>

using namespace lineup;
using namespace lineup::test;

namespace {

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

QByteArray walk() {
    return contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/walk.py");
}

} // namespace

class TestModeTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureStandsBesideTheTruthAndIsRetriedFirst() {
        const User user;
        user.choose("&Test my program");
        run(user, "fixture-path", "knight-distance");
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("question"), "Wrong answer on test");
        QCOMPARE(user.text("headline"), "Your program also says “knight”");
        VERIFY_CONTAINS(user.rows().at(2), "Extra");
        VERIFY_CONTAINS(user.rows().at(4), "Right");
        VERIFY_CONTAINS(user.text("programOutput"), "knight");
        QCOMPARE(user.text("rightOutput"), "rook\nqueen");
        QVERIFY(user.text("caption").startsWith("Knight: move 1"));

        user.click("run");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("question"), "Wrong answer on test 1");
        run(user, "fixture-path", "");
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("status"), "No failure in 1000 tests.");
        QVERIFY(!user.see("programOutput"));
    }

    void aResultGoesWithItsPuzzle() {
        const User user;
        user.press("Ctrl+T");
        typeProgram(user, '"' + built("fixture-path") + "\" knight-distance");
        user.choose("clear");
        QVERIFY(!user.see("runHere")->isEnabled());
        user.clickSquares("c1 c4 c7");
        user.press("F6");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("question"), "Wrong answer");
        QCOMPARE(user.text("programInput"), "2\nc1\nc4\nc7");

        user.clickSquares("c8");
        QVERIFY(!user.see("programOutput") && !user.rows().join("").contains("Extra"));
        user.click("recall");
        VERIFY_CONTAINS(user.rows().at(2), "Extra");
        user.clickSquares("c8");
        user.click("runHere");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("headline"), "Your program is right");
        user.press("Ctrl+2");
        QVERIFY(!user.see("programOutput"));
    }

    void aDroppedSourceGoesFromErrorToFix() {
        const User user;
        const QString source = writeFile(user.file("my walk.py"), walk() + "(");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(source)});
        user.drop(data);
        QCOMPARE(user.see<QLineEdit>("program")->text(), source);
        QVERIFY(user.see("run") && !user.see("buildError"));
        user.press("F5");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("buildError"), "Does not compile");
        VERIFY_CONTAINS(user.text("compilerOutput"), "SyntaxError");
        QVERIFY(!user.see("lineup") && user.see("compilerOutput")->width() > user.window()->width() * 9 / 10);

        writeFile(source, walk());
        const QByteArray home = qgetenv("HOME");
        qputenv("HOME", QFile::encodeName(user.file("")));
        typeProgram(user, "~/my walk.py\n");
        QVERIFY(finishes(user));
        qputenv("HOME", home);
        QCOMPARE(user.text("headline"), "Your program also says “knight”");
        typeProgram(user, user.file("no such.py") + '\n');
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("compilerOutput"), "no such.py.");
        user.choose("Path: Only the queen");
        QCOMPARE(user.text("answerText"), "queen");
    }

    void aFolderIsGradedAndARowOpensItsFailure() {
        const User user;
        QDir(user.file("")).mkdir("7B");
        writeFile(user.file("7B/10 Юля.py"), walk());
        writeFile(user.file("7B/2 <b>.py"), walk() + "(");
        writeFile(user.file("7B/notes.txt"), "");
        user.press("Ctrl+T");
        User::answerFileDialog(user.file("7B"), [&] { user.click("browseFolder"); });
        user.click("run");
        QVERIFY(finishes(user));
        QCOMPARE(user.see<QTreeWidget>("grades")->topLevelItem(0)->text(0), "2 <b>.py");
        VERIFY_CONTAINS(user.text("gradeSummary"), "0 of 2 passed");
        VERIFY_CONTAINS(user.text("gradeSummary"), "notes.txt");
        user.clickRow(1, "grades");
        QCOMPARE(user.text("headline"), "Your program also says “knight”");
        QVERIFY(user.text("status").startsWith("10 Юля.py:"));
        user.click("runHere");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("question"), "Wrong answer");
        user.click("backToClass");
        user.press("Up");
        user.press("Return");
        VERIFY_CONTAINS(user.text("compilerOutput"), "SyntaxError");
        user.click("backToClass");
        User::answerFileDialog(user.file("marks"), [&] { user.click("saveGrades"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")), "10 Юля.py,Wrong answer,");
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
        user.clickRow(1);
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
        QTRY_VERIFY_WITH_TIMEOUT(user.workspace().testSession(Kind::Path).report(), 200'000);
        QCOMPARE(user.currentTab(), Kind::Dice);
        QVERIFY(user.workspace().trainer().round().task().ticks.contains(1));
        user.press("Ctrl+T");
        VERIFY_CONTAINS(user.text("question"), "Wrong answer");
        QVERIFY(user.text("caption").startsWith("Knight: move 1"));
    }

    void theWindowWorksMeanwhileAndStopStopsIt() {
        const User user;
        user.choose("&Test my program");
        run(user, "fixture-unruly", "hang");
        user.clickSquares("g1");
        QCOMPARE(user.square("g1"), "g1, step 4");
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("status"), "Testing was stopped.");
    }

    void enterDuringARunStartsNoSecondOne() {
        const User user;
        user.press("Ctrl+T");
        run(user, "fixture-unruly", "hang");
        user.press("Return");
        typeProgram(user, user.file("") + '\n');
        QVERIFY(!user.see("grades"));
        VERIFY_CONTAINS(user.see<QLineEdit>("program")->text(), "fixture-unruly");
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("status"), "Testing was stopped.");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, TestModeTest>(argc, argv);
}
#include "test_mode_test.moc"
