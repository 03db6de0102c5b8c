#include "gui/model/local_results.h"
#include "support/marks.h"
#include "support/practice.h"

#include <QComboBox>

using namespace lineup;
using namespace lineup::test;

namespace {

constexpr auto plainCollection = "# one\ng1 f3\n---\n# <i>two</i>\nG 1 G 2 G V\n---\n# three\ne1\n---\n";

QByteArray namedHomework() {
    return QByteArray("# Homework: A\n---\n") + plainCollection;
}

/// Agrees to hand in with puzzles left, and returns the file's text.
QString handInEarly(const User& user, const QString& file) {
    user.click("handIn");
    User::answerFileDialog(user.file(file), [&] {
        user.answer("Hand in");
        QCoreApplication::processEvents();
    });
    return contentsOf(user.file(file));
}

void typeNameForHomework(const User& user, const QString& file, const QString& name) {
    user.importFiles({file});
    QVERIFY(QTest::qWaitForWindowActive(user.see("pupilName")->window()));
    user.type(name);
}

bool knightFits(const Reading& reading) {
    return solve(reading.puzzle.value()).contains(candidateNamed(Kind::Path, "knight").value());
}

/// Picks an item of a list box with the Down key.
void pickByKeys(QComboBox* box, const QString& text) {
    for (int presses = box->findText(text, Qt::MatchContains) - box->currentIndex(); presses > 0; --presses)
        QTest::keyClick(box, Qt::Key_Down);
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void aFileCarriesItsNameAndLevelButNoTitles_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("header");
        QTest::newRow("en") << "English" << "Knight"
                            << "# Homework: Knight\n# Level: Easy\n# [lineup homework 1; level=easy; ";
        QTest::newRow("ru")
            << "Русский" << "Конь"
            << "# Домашнее задание: Конь\n# Уровень: Лёгкий\n# [lineup homework 1; level=easy; ";
    }

    void aFileCarriesItsNameAndLevelButNoTitles() {
        QFETCH(const QString, language);
        QFETCH(const QString, name);
        QFETCH(const QString, header);
        const User user;
        user.choose(language);
        user.choose("newLesson");
        pickByKeys(user.see<QComboBox>("about"), name);
        user.confirm("dealLesson");
        user.click("homework");
        QVERIFY(QTest::qWaitForWindowActive(user.see("saveHomework")->window()));
        User::answerFileDialog(user.file("home.txt"), [&] { user.click("saveHomework"); });
        const QString text = contentsOf(user.file("home.txt"));
        QCOMPARE(text.left(header.size()), header);
        QVERIFY(!text.section("---", 1).contains('#'));
        const std::vector<Reading> readings = readAll(text.toStdString());
        QCOMPARE(readings.size(), 6);
        QCOMPARE(std::ranges::count_if(readings, knightFits), 4);

        user.choose("English");
        user.openHomework(user.file("home.txt"), {});
        QVERIFY(!user.see("collectionList"));
        QCOMPARE(user.text("tally"), "Homework “" + name + "”");
        QCOMPARE(user.workspace().trainer().round().level, Level::Easy);
    }

    void easyHomeworkLeavesOutWhoFitsOnlyThanksToBlockers() {
        const User user;
        const QByteArray puzzle = "Highlights: a2 b1 b2\n---\n";
        user.openHomework(
            writeFile(user.file("a.txt"), "\xEF\xBB\xBF# Homework: K\r\n# level:  easy \r\n---\r\n" + puzzle),
            {});
        QCOMPARE(user.rows(), (QStringList{"Bishop", "King", "Knight", "Rook", "None of these"}));
        user.openHomework(writeFile(user.file("b.txt"), puzzle), {});
        QCOMPARE(user.rows().size(), 6);
    }

    void aPlainCollectionGoesAllTheWayRound() {
        User user;
        user.openHomework(writeFile(user.file("7B.txt"), plainCollection), {});
        QCOMPARE(leak(user), "");
        user.click("hint");
        solveRightly(user);

        user.launch();
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
        QCOMPARE(user.currentTab(), Kind::Dice);
        user.clickRowNamed("John");
        user.click("check");
        user.click("next");
        skipTheRest(user);
        user.click("retry");
        QVERIFY(!user.see("handIn"));
        solveRightly(user);
        solveRightly(user);
        VERIFY_CONTAINS(user.text("status"), "Press “Hand in”");
        QString offered;
        user.giveName("Olya 7/B", [&] {
            offered = User::answerFileDialog(user.file("mine"), [&] { user.click("handIn"); });
        });
        QCOMPARE(offered, "Olya 7_B - 7B.txt");
        const QString results = contentsOf(user.file("mine.txt"));
        VERIFY_CONTAINS(results, "# Name: Olya 7/B\n# Homework: 7B\n# Level: Medium\n# Date: ");
        VERIFY_CONTAINS(results,
                        "\n# Right: 1 of 3 (1 with hints)\n# 1. one — right; 1 hint\n"
                        "# 2. <i>two</i> — wrong; missed: Patrick; extra: John\n# 3. three — skipped\n");
        VERIFY_CONTAINS(user.text("status"), "Handed in.");
        user.click("leaveRound");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
    }

    void copiedResultsAreThoseThatAreHandedIn() {
        const User user;
        practise(user, {path("g1 f3")});
        solveRightly(user);
        user.giveName("Olya", [&] { user.click("copyResults"); });
        const QString copied = QApplication::clipboard()->text();
        VERIFY_CONTAINS(copied, "# Name: Olya\n");
        VERIFY_CONTAINS(user.text("status"), "Handed in.");
        user.paste(copied);
        QCOMPARE(user.text("classHeading"), "Results of “No name”: 1 pupil");
    }

    void aGuestAmongOthersCanGoOnButHandsInNothingWithoutAName() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, {});
        solveRightly(user);
        user.workspace().roster().chooseOrAdd("Olya");
        user.window()->importFiles({file});
        QTRY_VERIFY(user.see("solveHomework"));
        QVERIFY(user.see("solveHomework")->isEnabled());
        user.confirm("solveHomework");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
        skipTheRest(user);
        user.giveName({}, [&] { User::answerFileDialog(user.file("x"), [&] { user.click("handIn"); }); });
        QVERIFY(!QFile::exists(user.file("x.txt")));
    }

    void noPupilAndNoFileErasesAnother() {
        User user;
        const QString first = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(first, "Olya");
        solveRightly(user);
        user.openHomework(writeFile(user.file("b.txt"), "a1 a2\n---\n"), "Olya");
        user.openHomework(first, "Petya");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
        solveWrongly(user);
        solveRightly(user);

        user.launch();
        user.window()->importFiles({first});
        QTRY_VERIFY(user.see("pupilName"));
        QVERIFY(!user.see("solveHomework")->isEnabled());
        QVERIFY(!user.see("startAgain"));
        QTest::keyClicks(user.see("pupilName"), "olya ");
        QVERIFY(!user.see("solveHomework")->isEnabled());
        user.clickRow(0, "namesakes");
        QCOMPARE(buttonText(user, "solveHomework"), "Go on");
        user.confirm("solveHomework");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
        VERIFY_CONTAINS(handInEarly(user, "half.txt"), "# 1. one — right\n# 2. <i>two</i> — not answered\n");

        user.choose("Petya");
        user.confirm("thatIsMe");
        user.click("leaveRound");
        user.choose("Homework “A”: 2 of 3 done, 1 right");
        QCOMPARE(user.text("roundPosition"), "Puzzle 3 of 3");
        solveRightly(user);
        typeNameForHomework(user, first, "Petya");
        user.clickRow(0, "namesakes");
        user.click("startAgain");
        QTest::keyClick(user.see("restartQuestion")->window(), Qt::Key_Escape);
        QVERIFY(user.workspace().trainer().round().isFinished());
        user.click("startAgain");
        user.confirm("confirmRestart");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
        QCOMPARE(user.text("tally"), "Homework “A” · Attempt 2");
        user.activate();
        for (int puzzle = 0; puzzle < 3; ++puzzle)
            solveRightly(user);
        user.click("copyResults");
        user.paste(QApplication::clipboard()->text());
        VERIFY_CONTAINS(marks(user).join('\n'), "Petya|✕|✓|✓|2|then 3, on another attempt");
    }

    void removedHomeworkGoesOnWhereItWasLeft() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Olya");
        solveWrongly(user);
        user.click("leaveRound");
        QCOMPARE(buttonText(user, "myHomework"), "Homework to do: 1");
        user.choose("Remove: Homework “A”…");
        user.answer("Remove");
        user.activate();
        QVERIFY(!user.see("myHomework"));
        user.openHomework(file, "Olya");
        solveRightly(user);
        const QString results = handInEarly(user, "olya.txt");
        VERIFY_CONTAINS(user.text("status"), "saved for your teacher");
        user.paste(results);
        QCOMPARE(marks(user), QStringList{"Olya|✕|✓|–|1|not answered: 1; mistakes: knight ×1"});
    }

    void aNamesakeIsNotGivenTheOthersWork() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Anna");
        solveRightly(user);
        typeNameForHomework(user, file, "anna");
        QCOMPARE(user.rows("namesakes").front(), "Anna: has done 1 of 3");
        QVERIFY(!user.see("startAgain"));
        user.clickRow(1, "namesakes");
        user.giveName("K", [&] { user.click("solveHomework"); });
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
        QCOMPARE(user.text("outcome"), "anna K, tick all that fit");
        typeNameForHomework(user, file, "Anna");
        QCOMPARE(user.rows("namesakes").size(), 3);
        QVERIFY(!user.see("solveHomework")->isEnabled());
    }

    void aNamesakeWhoPicksTheNameFromTheMenuIsAsked() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Masha");
        solveRightly(user);
        user.openHomework(file, "Boris");
        user.choose("Masha");
        QCOMPARE(buttonText(user, "pupil"), "Boris");
        user.giveName("K", [&] { user.click("somebodyElse"); });
        QCOMPARE(buttonText(user, "pupil"), "Masha K");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
    }

    void aNamesakeWhoPressesStartAgainCanStillSaySo() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Masha");
        for (int puzzle = 0; puzzle < 3; ++puzzle)
            solveWrongly(user);
        typeNameForHomework(user, file, "Masha");
        user.clickRow(0, "namesakes");
        user.click("startAgain");
        user.giveName("K", [&] { user.click("somebodyElse"); });
        QCOMPARE(buttonText(user, "pupil"), "Masha K");
        QCOMPARE(user.workspace().trainer().round().attempt, 1);
    }

    void anotherChildsAnswerIsNoMarkUntilTheTeacherChooses() {
        User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Masha");
        solveRightly(user);
        solveWrongly(user);
        const QString handedInByAnother = handInEarly(user, "early.txt");

        typeNameForHomework(user, file, "Masha");
        user.clickRow(0, "namesakes");
        user.click("disownAnswers");
        QCOMPARE(user.rows("answersToDisown").size(), 2);
        user.clickRow(1, "answersToDisown");
        user.confirm("confirmDisown");
        user.launch();
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
        QCOMPARE(user.workspace().trainer().training().homework().size(), 1);
        solveRightly(user);
        solveRightly(user);
        user.click("copyResults");
        user.paste(QApplication::clipboard()->text() + handedInByAnother);
        VERIFY_CONTAINS(marks(user).join('\n'),
                        "Masha|✓|✕→✓|–→✓|?|says that somebody else gave 1 answer; then 3");

        user.launch();
        user.choose("showResults");
        app::ClassResults& results = user.workspace().classResults();
        results.select(results.sheet().rows.front().pupil.id);
        user.click("countFirstAttempt");
        VERIFY_CONTAINS(marks(user).front(), "Masha|✓|✕|–|1|says that somebody else gave 1 answer; then 3");
        user.click("countLaterAttempt");
        VERIFY_CONTAINS(marks(user).front(), "Masha|✓|✓|✓|3|");
    }

    void twoChildrenWhoDisputeOneNameGetARowEach() {
        const User user;
        user.openHomework(writeFile(user.file("a.txt"), namedHomework()), "Masha");
        solveRightly(user);
        user.choose("Somebody else answered here…");
        user.clickRow(0, "answersToDisown");
        user.confirm("confirmDisown");
        for (int puzzle = 0; puzzle < 3; ++puzzle)
            solveWrongly(user);
        user.click("copyResults");
        user.paste(QApplication::clipboard()->text());
        app::ClassResults& results = user.workspace().classResults();
        results.select(results.sheet().rows.front().pupil.id);
        user.click("separateAttempt");
        QVERIFY(QTest::qWaitForWindowActive(user.see("rowName")->window()));
        user.type("Masha K");
        user.confirm("confirmSeparate");
        VERIFY_CONTAINS(marks(user).front(), "Masha|✓|–|–|1|not answered");
        VERIFY_CONTAINS(marks(user).back(), "Masha K|✕|✕|✕|0|mistakes");
    }

    void collectedAttemptsKeepTheirOwnTimes() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Masha");
        app::Trainer& trainer = user.workspace().trainer();
        const app::Round homework = trainer.round().fresh();
        for (int answer = 0; answer < 6; ++answer) {
            if (answer == 3)
                trainer.startHomework(homework, app::IfStarted::Restart);
            solveRightly(user);
        }
        const app::Lesson lesson{.level = homework.level, .entries = homework.entries()};
        const QList<app::HandIn> found = localResultsOf(lesson, user.workspace().roster());
        QCOMPARE(found.size(), 2);
        const app::HandIn second = std::ranges::max(found, {}, &app::HandIn::attempt);
        QCOMPARE(second.started.toMSecsSinceEpoch(), trainer.round().tasks.front().stamp);
    }

    void workOnTheTeachersComputerNeedsNoHandingIn() {
        User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Dima");
        solveRightly(user);
        user.openHomework(file, "Anna");
        for (int puzzle = 0; puzzle < 3; ++puzzle)
            solveRightly(user);
        user.click("copyResults");
        user.paste(QApplication::clipboard()->text());
        user.launch();
        user.choose("showResults");
        QCOMPARE(marks(user).size(), 1);
        user.click("addLocalResults");
        QCOMPARE(marks(user), (QStringList{"Anna|✓|✓|✓|3|", "Dima|✓|–|–|1|not answered: 2"}));
        QVERIFY(!user.see("addLocalResults"));
    }

    void aFreshStartUnderAFullerNameIsNoted() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Vova");
        solveWrongly(user);
        const QString first = handInEarly(user, "first.txt");
        user.openHomework(file, "Vova Sidorov");
        solveRightly(user);
        user.paste(handInEarly(user, "second.txt"));
        VERIFY_CONTAINS(marks(user).front(), "may be the same pupil as Vova,");
        user.paste(first);
        QVERIFY(!marks(user).join("").contains("may be the same"));
    }

    void aQuestionThatWasLeftOpenIsClosedForTheNextChild() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Vova");
        user.giveName("aaa", [&] { user.choose("Change my name…"); });
        QVERIFY(user.see("sameWork"));
        user.window()->importFiles({file});
        QTRY_VERIFY(user.see("pupilName"));
        QTest::keyClicks(user.see("pupilName"), "Masha K");
        user.click("solveHomework");
        QCOMPARE(buttonText(user, "pupil"), "Masha K");
        QVERIFY(!user.see("sameWork"));
    }

    void theSummarySaysThatAnEarlyHandInIsOutOfDate() {
        const User user;
        user.openHomework(writeFile(user.file("a.txt"), namedHomework()), "Masha");
        handInEarly(user, "early.txt");
        skipTheRest(user);
        VERIFY_CONTAINS(user.text("status"), "Press “Hand in” again");
        user.click("disownInSummary");
        QCOMPARE(user.rows("answersToDisown").size(), 3);
    }

    void anAnswerIsDisownedFromThePupilsMenu() {
        const User user;
        user.openHomework(writeFile(user.file("a.txt"), namedHomework()), "Masha");
        solveWrongly(user);
        solveRightly(user);
        user.choose("Somebody else answered here…");
        QVERIFY(!user.see("confirmDisown")->isEnabled());
        user.clickRow(0, "answersToDisown");
        user.confirm("confirmDisown");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
        solveRightly(user);
        QCOMPARE(user.text("roundPosition"), "Puzzle 3 of 3");
    }

    void aChildWhoChangesAnothersNameStartsTheirOwnWork() {
        const User user;
        user.openHomework(writeFile(user.file("a.txt"), namedHomework()), "Anna");
        solveWrongly(user);
        user.giveName("Anna K", [&] { user.choose("Change my name…"); });
        QVERIFY(user.see("sameWork"));
        user.confirm("sameWork");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
        user.giveName("Boris", [&] { user.choose("Change my name…"); });
        user.confirm("somebodyElse");
        QCOMPARE(buttonText(user, "pupil"), "Boris");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
        user.choose("Anna K");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
    }

    void beingForgottenGivesNoNewFirstAttempt() {
        User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Anna");
        solveWrongly(user);
        const QString first = handInEarly(user, "first.txt");
        user.choose("Forget me and my work…");
        user.answer("Forget");
        user.launch();
        QString later;
        for (const QString name : {"anna", "Boris"}) {
            user.openHomework(file, name);
            solveRightly(user);
            later += handInEarly(user, name + ".txt");
        }
        user.paste(later);
        QCOMPARE(
            marks(user),
            (QStringList{
                "anna|✓|–|–|?|the first attempt under this name is missing; then 1, on another attempt; not answered: 2",
                "Boris|✓|–|–|1|not answered: 2"}));
        user.paste(first);
        app::ClassResults& results = user.workspace().classResults();
        const QList<app::ResultsRow> rows = results.sheet().rows;
        results.merge(rows.at(0).pupil.id, rows.at(1).pupil.id, "Anna");
        VERIFY_CONTAINS(marks(user).front(), "Anna|✕|–|–|0|then 1, on another attempt");
        user.click("countLaterAttempt");
        user.launch();
        user.choose("showResults");
        VERIFY_CONTAINS(marks(user).front(), "Anna|✓|–|–|1|you chose a later attempt; 0 on another attempt");
        app::ClassResults& reopened = user.workspace().classResults();
        reopened.split(reopened.sheet().rows.front().pupil.id);
        VERIFY_CONTAINS(marks(user).join('\n'), "✓|–|–|1|you chose a later attempt");
    }

    void anOldNameGivesNoNewFirstAttempt() {
        const User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(file, "Petya");
        solveWrongly(user);
        for (const char* name : {"Zorro", "Petya"})
            QVERIFY(user.workspace().roster().rename(name));
        QCOMPARE(user.workspace().roster().attemptsToHandIn().front().attempt, 1);
        user.workspace().roster().rename("Zorro");
        user.openHomework(file, "Petya");
        QCOMPARE(user.workspace().roster().attemptsToHandIn().front().attempt, 2);
    }

    void theNextChildGetsNeitherTheLastOnesProofNorTheirPuzzle() {
        User user;
        const QString file = writeFile(user.file("a.txt"), namedHomework());
        user.openHomework(writeFile(user.file("b.txt"), "# Homework: B\n---\na1 a2\n"), "Boris");
        solveRightly(user);
        user.openHomework(file, "Anna");
        checkWrongAnswer(user);
        user.openHomework(file, "Boris");
        QVERIFY(!user.workspace().selection().selected());
        user.launch();
        VERIFY_CONTAINS(user.everythingSpoken(), "This is the homework of Boris.");
        user.click("warningRemedy");
        QVERIFY(user.see("pupilName"));
    }

    void aPupilWhoIsChosenDuringNewHomeworkGetsIt() {
        const User user;
        user.openHomework(writeFile(user.file("b.txt"), "# Homework: B\n---\na1 a2\n"), "Boris");
        user.openHomework(writeFile(user.file("a.txt"), namedHomework()), "Anna");
        user.choose("Boris");
        user.confirm("thatIsMe");
        QCOMPARE(user.text("tally"), "Homework “A”");
        user.giveName("anna", [&] { user.choose("Change my name…"); });
        user.confirm("thatIsMe");
        QCOMPARE(buttonText(user, "pupil"), "Anna");
    }

    void aPupilAddedDuringHomeworkGetsItAndSeveralCanBeForgotten() {
        const User user;
        user.openHomework(writeFile(user.file("a.txt"), namedHomework()), "Anna");
        solveRightly(user);
        for (const char* name : {"Boris", "Vera"})
            user.giveName(name, [&] { user.choose("New pupil…"); });
        QCOMPARE(user.text("tally"), "Homework “A”");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
        user.choose("Forget several pupils…");
        for (const int row : {0, 2})
            user.clickRow(row, "pupilsToForget");
        user.confirm("confirmForget");
        QCOMPARE(user.workspace().roster().pupils().size(), 1);
        QCOMPARE(user.workspace().roster().pupils().front().name, "Boris");
    }

    void aSkippedPuzzleComesBackAndItsDotLeadsToIt() {
        User user;
        practise(user, {path("g1 f3"), path("b1 c3"), path("a1 a4")});
        user.click("skip");
        user.clickCell("dots", "Puzzle 1");
        VERIFY_CONTAINS(user.text("status"), "You skipped this one");
        QCOMPARE(leak(user), "");
        user.clickCell("dots", "Puzzle 2");
        solveRightly(user);
        user.launch();
        solveRightly(user);
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 3");
        solveRightly(user);
        VERIFY_CONTAINS(user.text("outcome"), "Right: 3 of 3");
    }

    void enterTicksAndThenChecks() {
        const User user;
        practise(user, {path("g1 f3")});
        for (const char* key : {"Down", "Down", "Return"})
            user.press(key);
        QVERIFY(user.workspace().trainer().isAsking());
        user.press("Return");
        QCOMPARE(user.text("outcome"), "✓ Right!");
    }

    void aKeyThatRepeatsAsReleasesAndPressesActsOnce() {
        const User user;
        practise(user, QList<Puzzle>(5, path("g1 f3")));
        user.holdOnBusyX11("Ctrl+Right");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 5");
        user.holdOnBusyX11("Ctrl+Right");
        QCOMPARE(user.text("roundPosition"), "Puzzle 3 of 5");
    }

    void anyOfThoseWhoTieIsRightAtEasy() {
        const User user;
        practise(user, {read("Highlights: c3 e3 c5 e5").puzzle.value()}, Level::Easy);
        tick(user, {"King"});
        user.click("check");
        QCOMPARE(user.text("outcome"), "✓ Right!");
        QVERIFY(!user.rowNamed("Bishop").contains("Missed"));
    }

    void mediumHighlightsSayHowManyFit() {
        const User user;
        practise(user, {read("Highlights: c5 c4").puzzle.value()}, Level::Medium);
        QCOMPARE(user.text("status"), "3 of them fit.");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, HomeworkTest>(argc, argv);
}
#include "homework_test.moc"
