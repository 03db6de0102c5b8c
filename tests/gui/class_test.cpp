#include "support/computer.h"
#include "support/gradebook.h"
#include "support/marks.h"

#include "gui/storage/copy_merge.h"
#include "gui/storage/gradebook_format.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>

using namespace lineup;
using namespace lineup::test;

namespace {

bool finishes(const User& user) {
    return QTest::qWaitFor(
        [&] { return user.workspace().grading().activity() == app::Grading::Activity::Idle; }, 200'000);
}

void chooseClass(const User& user) {
    user.choose("gradeAClass");
    User::answerFileDialog(user.file("7B"), [&] { user.click("browseFolder"); });
    QVERIFY(finishes(user));
}

void gradeClass(const User& user) {
    chooseClass(user);
    user.click("gradeClass");
    QVERIFY(finishes(user));
}

/// Opens a class whose grades are made up.
void openGraded(const User& user, const Solutions& solutions) {
    user.workspace().classes().mergeCopy(gradebookWith(user.file("7B"), solutions));
    chooseClass(user);
}

void typeInto(const User& user, const QString& field, const QString& text) {
    user.see(field)->setFocus();
    user.type(text);
}

/// Types a name into the dialog that is open, and presses its button.
void nameAndConfirm(const User& user, const QString& name, const QString& button) {
    QVERIFY(QTest::qWaitForWindowActive(user.see("rowName")->window()));
    user.see<QLineEdit>("rowName")->selectAll();
    QTest::keyClicks(user.see("rowName"), name);
    user.confirm(button);
}

QByteArray feedbackIn(const User& user, const QString& file) {
    const QString folder = QDir(user.file(".")).entryList({"feedback *"}).value(0);
    return contentsOf(user.file(folder + '/' + file));
}

QString totalsOf(const User& user) {
    return totalsIn(user.workspace().classes().sheet());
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
        gradeClass(user);
        const QStringList rows{
            markup + "|–|–|50|50|", "10 Юля|47 wrongly says “knight”|–|–|47|",
            "Петя|–|–|–|–|work.zip: an archive that may have other work: unpack it into a folder of its name, or move it away"};
        QCOMPARE(marks(user), rows);
        QCOMPARE(user.text("classHeading"), "3 pupils, 2 programs");

        clickMark(user, "10 Юля", "Path");
        QCOMPARE(user.text("fileOutcome"), "The tests give 47 of 50, wrongly says “knight”.");
        VERIFY_CONTAINS(user.text("fileDetails"), "10 Юля.py, saved on ");
        user.click("openTests");
        QCOMPARE(user.currentTab(), Kind::Path);
        QTRY_VERIFY_WITH_TIMEOUT(!user.workspace().sessionOnShow()->isRunning(), 200'000);
        QCOMPARE(user.text("outcome"), "✕ Wrong answer: your program also says “knight”");
        QCOMPARE(user.text("pupilsProgram"), "10 Юля: 10 Юля.py");
        user.clickSquares("b1");
        user.click("runHere");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("headline").startsWith("This input only"), 200'000);
        QVERIFY(!user.workspace().testSession(Kind::Path).report());
        user.click("backToClass");
        QCOMPARE(marks(user), rows);

        // From the mark that was clicked to the first pupil's mark for Dice.
        for (const char* key : {"Up", "Right", "Right", "Return"})
            user.press(key);
        QTRY_COMPARE_WITH_TIMEOUT(user.text("outcome"), "✓ Passed all 50 tests", 200'000);
        user.press("Alt+Left");
        User::answerFileDialog(user.file("marks"), [&] { user.click("saveMarks"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")), "10 Юля,47,,,47,");
        User::answerFileDialog(user.file("."), [&] { user.click("saveFeedback"); });
        VERIFY_CONTAINS(feedbackIn(user, "10 Юля.txt"), "# Why:");

        clickHeading(user, "Total");
        QCOMPARE(marks(user), (QStringList{rows[2], rows[1], rows[0]}));
    }

    void anAppealAndALateFileAfterARestart() {
        NEEDS_TOOL(python);
        User user;
        handIn(user.file("7B/anna.py"), solutionLoggingTo(user.file("runs")));
        handIn(user.file("7B/boris.py"), wrongKnight());
        handIn(user.file("7B/vera/dice.py"), "input()\nprint(nmaes)");
        gradeClass(user);
        const QStringList graded = marks(user);
        const QByteArray runs = contentsOf(user.file("runs"));
        User::answerFileDialog(user.file("7B"), [&] { user.click("saveFeedback"); });

        user.launch();
        user.choose("gradeAClass");
        QCOMPARE(marks(user), graded);
        clickMark(user, "boris", "Path");
        typeInto(user, "ownMark", "100");
        VERIFY_CONTAINS(totalsOf(user), "boris: 47");
        VERIFY_CONTAINS(user.text("markProblem"), "from 0 to 50");
        user.press("Ctrl+A");
        user.type("49");
        QVERIFY(!user.see("markProblem"));
        user.press("Tab");
        user.type("Only a slip.");
        handInBuilt(user.file("7B/gleb"), "fixture-dice");
        user.click("gradeClass");
        QVERIFY(finishes(user));
        QCOMPARE(contentsOf(user.file("runs")), runs);

        user.launch();
        user.choose("gradeAClass");
        QVERIFY(finishes(user));
        QVERIFY(!user.see("storageWarning"));
        QCOMPARE(totalsOf(user), "anna: 50; boris: 49; gleb: 50; vera: 0");
        User::answerFileDialog(user.file("marks"), [&] { user.click("saveMarks"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")),
                        "boris,49,,,49,\"Path: set by hand; the tests give 47; Only a slip.");
        User::answerFileDialog(user.file("."), [&] { user.click("saveFeedback"); });
        for (const char* part :
             {"Path: 49 of 50, set by your coach", "Only a slip.", "“knight” should not be"})
            VERIFY_CONTAINS(feedbackIn(user, "boris.txt"), part);
        VERIFY_CONTAINS(feedbackIn(user, "vera.txt"), "crash, line 2: NameError");
    }

    void eachCorrectionCanBeUndone() {
        const User user;
        openGraded(user, {{"Lee K.py", Kind::Path},
                          {"Lee M.py", Kind::Dice},
                          {"kim/a.py", {Kind::Path, 47}},
                          {"kim/b.py", Kind::Path},
                          {"cho/a.py", Kind::Dice}});
        QStringList states{totalsOf(user)};
        const auto expect = [&](const QString& totals) {
            QCOMPARE(totalsOf(user), totals);
            states << totals;
        };
        VERIFY_CONTAINS(user.text("outcome"), "“Lee K” and “Lee M” may be one pupil");
        user.click("firstReply");
        expect("cho: 50; kim: 50; Lee: 100");

        clickMark(user, "kim", "Path");
        user.clickRow(1, "pupilFiles");
        user.click("countThisTry");
        expect("cho: 50; kim: 47; Lee: 100");
        typeInto(user, "ownMark", "12");
        expect("cho: 50; kim: 12; Lee: 100");
        user.click("renameRow");
        nameAndConfirm(user, "Park", "confirmRename");
        expect("cho: 50; Lee: 100; Park: 12");

        user.click("splitRow");
        user.clickRow(1, "filesToSplit");
        QTest::keyClick(user.see("filesToSplit"), Qt::Key_Space);
        nameAndConfirm(user, "Ahn", "confirmSplit");
        expect("Ahn: 50; cho: 50; Lee: 100; Park: 12");
        user.click("renameRow");
        nameAndConfirm(user, "cho", "mergeInstead");
        const QString merged = totalsOf(user);
        user.press("Ctrl+Z");
        clickMark(user, "Park", "Pupil");
        user.click("mergeRow");
        user.pick("otherRow", "cho");
        user.confirm("confirmMerge");
        QCOMPARE(totalsOf(user), merged);
        expect("Ahn: 50; cho: 62; Lee: 100");
        user.click("leaveOutRow");
        expect("Ahn: 50; Lee: 100");
        QCOMPARE(marks(user).back(), "cho|||||left out");

        while (states.size() > 1) {
            states.removeLast();
            user.press("Ctrl+Z");
            QCOMPARE(totalsOf(user), states.back());
        }
    }

    void theCoachPlacesAProgramAndOpensItsSource() {
        NEEDS_TOOL(python);
        const User user;
        handIn(user.file("7B/ivan/x.py"), "# <b>\n(");
        gradeClass(user);
        VERIFY_CONTAINS(marks(user).front(), "ivan|–|–|–|0|x.py: does not compile, line 2: ");
        clickMark(user, "ivan", "Notes");
        user.choose("solves-dice");
        QCOMPARE(user.workspace().screen(), app::Screen::Class);
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(marks(user).front(), "ivan|–|–|0 does not compile, line 2");
        user.click("openSource");
        QCOMPARE(user.text("pupilsSource"), "   1  # <b>\n   2  (");
        QTest::keyClick(user.see("pupilsSource"), Qt::Key_Escape);
        user.activate();
        user.click("openTests");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.see("programErrors") && user.text("programErrors").contains("SyntaxError"), 200'000);
    }

    void aStoppedRunKeepsItsMarksAndOnlyWhatChangedIsRedone() {
        NEEDS_TOOL(python);
        const User user;
        handIn(user.file("7B/anna.py"), solutionLoggingTo(user.file("runs")));
        handIn(user.file("7B/boris.py"), "import time\ntime.sleep(99)");
        chooseClass(user);
        QVERIFY(!QFile::exists(user.file("runs")));
        user.click("gradeClass");
        QTRY_VERIFY_WITH_TIMEOUT(marks(user).value(0).startsWith("anna|50"), 200'000);
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("classStatus"), "Not graded yet: 1");
        user.click("saveMarks");
        User::answerFileDialog(user.file("marks"), [&] { user.answer("Save anyway"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")), "boris,?,?,?,?,Path: not graded yet");

        const QByteArray runs = contentsOf(user.file("runs"));
        handIn(user.file("7B/boris.py"), wrongKnight());
        user.press("F5");
        QVERIFY(finishes(user));
        QCOMPARE(marks(user), (QStringList{"anna|50|–|–|50|", "boris|47 wrongly says “knight”|–|–|47|"}));
        QCOMPARE(contentsOf(user.file("runs")), runs);
    }

    void theClassHasItsOwnLimitsAndTests() {
        const User user;
        handInBuilt(user.file("7B/anna"), "fixture-path");
        user.press("Ctrl+D");
        user.workspace().settings().testSetups[Kind::Path].set(
            {.limits = app::Limits{std::chrono::milliseconds(1), 1}});
        gradeClass(user);
        QCOMPARE(marks(user).front(), "anna|50|–|–|50|");
        user.click("classRules");
        user.click("countOwnTests");
        user.confirm("setRules");
        QVERIFY(!marks(user).front().startsWith("anna|50"));
        QVERIFY(finishes(user));
        QCOMPARE(marks(user).front(), "anna|51|–|–|51|");
        QCOMPARE(columnHeaded(user, "Total (of 151)"), 4);
    }

    void aPackageHasTheCoachsTestsOnlyWhenAskedFor() {
        const User user;
        user.press("Ctrl+D");
        User::answerFileDialog(user.file("."), [&] { user.choose("icpcPackage"); });
        QVERIFY(!QFile::exists(user.file("path/data/secret/51.in")));
        VERIFY_CONTAINS(user.text("news"), "ZIP");
        user.choose("packageOwnTests");
        User::answerFileDialog(user.file("."), [&] { user.choose("icpcPackage"); });
        QCOMPARE(contentsOf(user.file("path2/data/secret/01.in")), "3\ne2\ne4\ne5\ng7\n");
    }

    void aFolderThatHasMovedKeepsItsMarksAndCorrections() {
        User user;
        openGraded(user, {{"kim.py", {Kind::Path, 47}}, {"lee.py", Kind::Dice}});
        clickMark(user, "kim", "Path");
        typeInto(user, "ownMark", "48");
        QVERIFY(QDir().rename(user.file("7B"), user.file("8B")));
        user.launch();
        user.choose("gradeAClass");
        QVERIFY(finishes(user));
        QCOMPARE(totalsOf(user), "kim: 48; lee: 50");
        User::answerFileDialog(user.file("8B"), [&] { user.click("findFolder"); });
        QVERIFY(finishes(user));
        QVERIFY(!user.see("findFolder"));
        QCOMPARE(totalsOf(user), "kim: 48; lee: 50");
    }

    void aRenamedFolderIsKnownByItsFiles() {
        const User user;
        openGraded(user, {{"kim.py", {Kind::Path, 47}}, {"lee.py", Kind::Dice}});
        clickMark(user, "kim", "Path");
        typeInto(user, "ownMark", "48");
        QVERIFY(QDir().rename(user.file("7B"), user.file("8B")));
        User::answerFileDialog(user.file("8B"), [&] { user.click("browseFolder"); });
        QVERIFY(finishes(user));
        QCOMPARE(totalsOf(user), "kim: 48; lee: 50");
    }

    void newerWorkPutsAMarkByHandInQuestion() {
        const User user;
        openGraded(user, {{"kim/a.py", {Kind::Path, 0}}, {"lee/a.py", {Kind::Path, 0}}});
        for (const char* pupil : {"kim", "lee"}) {
            clickMark(user, pupil, "Path");
            typeInto(user, "marks", "15");
        }
        app::Gradebook book = user.workspace().classes().book();
        handInGraded(book, {{"kim/a_fixed.py", Kind::Path}, {"lee/a_fixed.py", Kind::Path}});
        user.workspace().classes().mergeCopy(book);
        VERIFY_CONTAINS(marks(user).front(), "15 + ?");
        VERIFY_CONTAINS(user.text("outcome"), "Which mark does “kim” get for Path?");
        user.click("saveFeedback");
        user.answer("Cancel");
        user.activate();
        user.click("firstReply");
        QTest::qWait(QApplication::doubleClickInterval());
        user.click("secondReply");
        QCOMPARE(totalsOf(user), "kim: 50; lee: 15");
        QVERIFY(!user.see("outcome"));
    }

    void aFileThatHasJustArrivedIsNoticedBeforeSaving() {
        const User user;
        for (const char* command : {"saveFeedback", "saveMarks"}) {
            openGraded(user, {{"kim/a.py", {Kind::Path, 0}}, {"lee/a.py", Kind::Path}});
            QTRY_COMPARE(user.workspace().grading().activity(), app::Grading::Activity::Idle);
            handIn(user.file(QString("7B/kim/%1.py").arg(command)), "print()");
            user.click(command);
            VERIFY_CONTAINS(marks(user).front(), "?");
            user.answer("Cancel");
            user.activate();
        }
    }

    void aFolderOfSeveralPupilsIsPartedWithOneClick() {
        const User user;
        openGraded(
            user,
            {{"kim/a.py", Kind::Path}, {"extra/eve.py", Kind::Path}, {"extra/max.py", {Kind::Path, 3}}});
        VERIFY_CONTAINS(user.text("outcome"), "Is all of “extra” one pupil’s work?");
        user.click("saveFeedback");
        user.answer("Cancel");
        user.activate();
        user.click("secondReply");
        QCOMPARE(totalsOf(user), "eve: 50; kim: 50; max: 3");
        QVERIFY(!user.see("outcome"));
        user.press("Ctrl+Z");
        QCOMPARE(totalsOf(user), "extra: 50; kim: 50");
    }

    void aFolderWithAnUnrelatedNameIsSplitFromItsQuestion() {
        const User user;
        openGraded(user, {{"kim/a.py", Kind::Path}, {"mnb/a.py", {Kind::Path, 3}}, {"mnb/c.py", Kind::Dice}});
        clickMark(user, "mnb", "Path");
        user.click("renameRow");
        nameAndConfirm(user, "Fay", "confirmRename");
        VERIFY_CONTAINS(user.text("outcome"), "Is all of “mnb” one pupil’s work?");
        user.click("secondReply");
        user.clickRow(1, "filesToSplit");
        QTest::keyClick(user.see("filesToSplit"), Qt::Key_Space);
        QCOMPARE(user.text("rowName"), "");
        user.see("rowName")->setFocus();
        nameAndConfirm(user, "Joe", "confirmSplit");
        QCOMPARE(totalsOf(user), "Fay: 3; Joe: 50; kim: 50");
        QVERIFY(!user.see("outcome"));
    }

    void savingAsksFirstWhileARowNamesNobody() {
        const User user;
        openGraded(user, {{"kim/a.py", Kind::Path}, {"homework/a.py", Kind::Path}});
        user.click("saveFeedback");
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(box);
        VERIFY_CONTAINS(box->text(), "Some rows are only a file’s name");
        user.answer("Cancel");
    }

    void aCommentThatIsTypedIntoTheMarkLeavesItAsItIs() {
        const User user;
        openGraded(user, {{"kim/a.py", {Kind::Path, 47}}, {"lee/a.py", Kind::Path}});
        clickMark(user, "kim", "Path");
        const QRect commentBox = user.see("markComment")->geometry();
        typeInto(user, "ownMark", "49 well done");
        QCOMPARE(totalsOf(user), "kim: 49; lee: 50");
        QCOMPARE(user.see("markComment")->geometry(), commentBox);
    }

    void aRenamedFolderGivesItsNameToTheRowThatItJoins() {
        const User user;
        openGraded(user, {{"mnb/a.py", {Kind::Path, 47}}, {"lee/a.py", Kind::Path}});
        clickMark(user, "mnb", "Path");
        typeInto(user, "ownMark", "49");
        QVERIFY(QDir(user.workspace().classes().book().folder).rename("mnb", "Dan Smith"));
        user.workspace().grading().lookForChangesNow();
        user.click("firstReply");
        QCOMPARE(totalsOf(user), "Dan Smith: 49; lee: 50");
    }

    void aStrayFileIsMovedToItsPupilsRow() {
        const User user;
        openGraded(user,
                   {{"cho/a.py", Kind::Path}, {"cho/emil_dice.py", Kind::Dice}, {"emil.py", Kind::Path}});
        clickMark(user, "cho", "Path");
        user.click("splitRow");
        user.clickRow(1, "filesToSplit");
        QTest::keyClick(user.see("filesToSplit"), Qt::Key_Space);
        user.confirm("confirmSplit");
        QCOMPARE(totalsOf(user), "cho: 50; emil: 100");
    }

    void twoMarksForOneCellWaitForTheCoach() {
        User user;
        openGraded(user, {{"Lee K.py", Kind::Path}, {"Lee M.py", Kind::Dice}});
        clickMark(user, "Lee K", "Highlights");
        typeInto(user, "ownMark", "20");
        clickMark(user, "Lee M", "Highlights");
        typeInto(user, "ownMark", "30");
        user.click("firstReply");
        user.launch();
        user.choose("gradeAClass");
        QCOMPARE(marks(user), QStringList{"Lee|50|? set by hand to 20 or 30|50|100 + ?|"});
        clickMark(user, "Lee", "Highlights");
        typeInto(user, "ownMark", "100");
        VERIFY_CONTAINS(user.text("outcome"), "Which mark does “Lee” get for Highlights?");
        user.click("secondReply");
        QCOMPARE(totalsOf(user), "Lee: 130");
        QVERIFY(!user.see("markProblem"));
    }

    void aMistypedMarkBringsBackOnlyItsOwnCellsMark() {
        const User user;
        openGraded(user, {{"kim.py", {Kind::Path, 1}}, {"lee.py", {Kind::Path, 2}}});
        clickMark(user, "kim", "Path");
        typeInto(user, "ownMark", "20");
        user.see("markComment")->setFocus();
        user.see("ownMark")->setFocus();
        user.workspace().classes().select({.pupil = app::Pupil::knownAs("lee").id, .problem = Kind::Path});
        user.type("55");
        QCOMPARE(totalsOf(user), "kim: 20; lee: 2");
    }

    void everyDecisionIsSaved() {
        const QTemporaryDir folder;
        app::Gradebook book = gradebookWith(folder.filePath("7B"), {{"kim.py", Kind::Path}});
        const app::MarkPlace place{app::Pupil::knownAs("kim").id, Kind::Path};
        book.decide(
            {.corrections = {
                 .sharedFolders = {{"extra/", true}},
                 .problems = {{"kim.py", {Kind::Dice, "digest", Kind::Path}}},
                 .tries = {{place, {"kim.py", {"work"}}}},
                 .scores = {{place, {{1, "a", Kind::Path, 50, {"one"}}, {2, "b", Kind::Dice, 51, {"two"}}}}},
                 .comments = {{place, {{"Good", "a"}}}}}});
        app::Losses losses;
        const app::Gradebook read = app::gradebookIn(toJson(book), book.id, losses);
        QCOMPARE(losses, QStringList());
        QVERIFY(read.decisions == book.decisions);
        QCOMPARE(read.decidedAt, book.decidedAt);
    }

    void aSelectionCopiesAsCells() {
        const User user;
        openGraded(user, {{"=kim.py", {Kind::Path, 47}}, {"lee.py", Kind::Dice}});
        clickMark(user, "=kim", "Path");
        user.press("Ctrl+A");
        user.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "'=kim\t47\t\t\t47\nlee\t\t\t50\t50\n");
    }

    void twoComputersKeepEachOthersCorrections() {
        const QTemporaryDir folder;
        const app::Gradebook book =
            gradebookWith(folder.filePath("7B"), {{"kim.py", Kind::Path}, {"lee.py", Kind::Path}});
        const auto setMark = [&](Computer& computer, const QString& pupil, int points) {
            app::Classes& classes = computer.workspace.classes();
            classes.correct(
                classes.correcting().withScore({app::Pupil::knownAs(pupil).id, Kind::Path}, points),
                "marking");
            computer.store.flush();
        };
        Computer first(folder.filePath("data"), "a");
        first.workspace.classes().mergeCopy(book);
        first.workspace.classes().open(book.id);
        first.store.flush();
        Computer second(folder.filePath("data"), "b");
        second.workspace.classes().openFolder(book.folder);
        setMark(first, "kim", 1);
        setMark(second, "lee", 2);
        QCOMPARE(totalsIn(second.workspace.classes().sheet()), "kim: 1; lee: 2");
        second.workspace.classes().history()->undo();
        second.store.flush();
        first.store.refresh();
        first.store.flush();
        QCOMPARE(totalsIn(first.workspace.classes().sheet()), "kim: 1; lee: 50");

        // Their mark arrives between two keys of one comment.
        app::Classes& classes = first.workspace.classes();
        const app::Gesture typing = app::newGesture();
        const app::MarkPlace place{app::Pupil::knownAs("kim").id, Kind::Path};
        classes.correct(classes.correcting().withComment(place, "O"), "writing", typing);
        setMark(second, "lee", 3);
        first.store.flush();
        classes.correct(classes.correcting().withComment(place, "OK"), "writing", typing);
        classes.history()->undo();
        QCOMPARE(totalsIn(classes.sheet()), "kim: 1; lee: 3");
        QCOMPARE(first.warnings + second.warnings, QStringList());
    }

    void damageCostsOnlyOneResult() {
        User user;
        openGraded(user, {{"kim.py", Kind::Path}, {"lee.py", Kind::Path}});
        clickMark(user, "kim", "Dice");
        typeInto(user, "ownMark", "5");
        user.quit();
        const QFileInfo file = QDir(user.dataFolder() + "/classes").entryInfoList({"*.json"}).front();
        spoil(file.filePath(), "\"passed\": 50", "\"passed\": 5?");
        user.launch();
        user.choose("gradeAClass");
        QCOMPARE(totalsOf(user), "kim: 5; lee: 50");
        QTRY_VERIFY(user.see("storageWarning"));
    }

    void correctionsThatCannotBeSavedAreInTheCopy() {
        const QTemporaryDir folder;
        const app::Gradebook book = gradebookWith(folder.filePath("7B"), {{"kim.py", Kind::Path}});
        Computer computer(folder.filePath("data"), "a");
        const BlockedFolder blocked(folder.filePath("data"));
        app::Classes& classes = computer.workspace.classes();
        classes.mergeCopy(book);
        classes.open(book.id);
        classes.correct(classes.correcting().renamed(app::Pupil::knownAs("kim").id, "Kim Jun"), "renaming");
        computer.store.flush();
        QVERIFY(computer.store.hasUnsavedWork());
        const QString copy = writeFile(folder.filePath("copy.lineup"), toFileBytes(computer.store.copy()));

        Computer other(folder.filePath("elsewhere"), "b");
        openWorkCopy(other.workspace, app::readWorkCopy(copy).copy.value(), "b");
        other.workspace.classes().openFolder(book.folder);
        QCOMPARE(totalsIn(other.workspace.classes().sheet()), "Kim Jun: 50");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, ClassTest>(argc, argv);
}
#include "class_test.moc"
