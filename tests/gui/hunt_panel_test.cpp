#include "support/user.h"

using namespace lineup;
using namespace lineup::test;

namespace {

void run(const User& user, const QString& program, const QString& argument) {
    user.see("program")->setFocus();
    user.press("Ctrl+A");
    user.type('"' + built(program) + "\" " + argument + '\n');
}

bool finishes(const User& user) {
    return QTest::qWaitFor([&] { return user.see("run")->isEnabled(); }, 200'000);
}

} // namespace

class HuntPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureOpensOnTheBoardAndIsRetriedFirst() {
        User user;
        user.choose("&Test my program");
        run(user, "fixture-path", "knight-distance");
        QVERIFY(finishes(user));
        VERIFY_CONTAINS(user.text("huntHeading"), "Wrong answer on test");
        VERIFY_CONTAINS(user.text("programOutput"), "knight");
        QCOMPARE(user.text("rightOutput"), "rook\nqueen\n");
        QVERIFY(user.text("caption").startsWith("Knight: move 1"));

        QCOMPARE(user.see<QAbstractButton>("run")->text(), "Run again");
        user.click("run");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("huntHeading"), "Wrong answer on test 1");
        run(user, "fixture-path", "");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("huntExplanation"),
                 "No failure in 1000 tests. That does not prove the program correct.");

        user.launch();
        user.choose("&Test my program");
        VERIFY_CONTAINS(user.see<QLineEdit>("program")->text(), "fixture-path");
        QVERIFY(!user.see("cancel")->isEnabled());
    }

    void aHuntAndAPracticeRunSurviveEachOtherAndTheLanguage() {
        const User user;
        user.press("Ctrl+3");
        user.press("Ctrl+R");
        user.click("giveUp");
        user.click("next");
        user.clickRow(1);
        user.press("Ctrl+T");
        user.press("Ctrl+1");
        run(user, "fixture-unruly", "hang");
        user.press("Ctrl+R");
        user.choose("Русский");
        user.press("Ctrl+T");
        QVERIFY(user.see("cancel")->isEnabled());
        user.click("cancel");
        QVERIFY(finishes(user));

        run(user, "fixture-path", "knight-distance");
        user.press("Ctrl+R");
        user.choose("English");
        QTRY_VERIFY_WITH_TIMEOUT(user.workspace().hunt().result(), 200'000);
        QCOMPARE(user.currentTab(), Kind::Dice);
        QCOMPARE(user.text("tally"), "Right: 0 of 1");
        QVERIFY(user.workspace().practice()->ticks().contains(1));
        QCOMPARE(user.workspace().preferences().tab, Kind::Path);
        user.press("Ctrl+T");
        VERIFY_CONTAINS(user.text("huntHeading"), "Wrong answer");
        QVERIFY(user.text("caption").startsWith("Knight: move 1"));
    }

    void theWindowWorksMeanwhileAndCancelStopsIt() {
        const User user;
        user.choose("&Test my program");
        run(user, "fixture-unruly", "hang");
        user.clickSquares("g1");
        QCOMPARE(user.square("g1"), "g1, step 4");
        user.click("cancel");
        QVERIFY(finishes(user));
        QCOMPARE(user.text("huntHeading"), "Testing was stopped.");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, HuntPanelTest>(argc, argv);
}
#include "hunt_panel_test.moc"
