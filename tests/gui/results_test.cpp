#include "gui/model/homework.h"
#include "gui/model/results_file.h"
#include "gui/storage/lesson_format.h"
#include "support/marks.h"
#include "support/practice.h"

#include <QLineEdit>

using namespace lineup;
using namespace lineup::test;

namespace {

/// What a pupil did with one puzzle.
struct Reply {
    std::vector<std::string_view> ticks{};
    int hints = 0;
    bool isSkipped = false;
};

/// Three paths. Only the knight fits the last, and the rook and the queen fit the second.
app::Round homeworkStartingWith(const Path& first) {
    const app::Entries entries{app::makeEntry("a — b", first), app::makeEntry("c", path("a1 a4")),
                               app::makeEntry("d", path("b1 c3"))};
    return app::Round::of(entries, Level::Easy, "Knight");
}

/// The attempt of a pupil who has replied to the first puzzles, and has not reached any others.
app::Round attemptWith(const QList<Reply>& replies,
                       app::Round homework = homeworkStartingWith(path("g1 f3"))) {
    homework.id = QUuid::createUuid();
    for (qsizetype index = 0; index < replies.size(); ++index) {
        const Reply& reply = replies.at(index);
        app::Task& task = homework.tasks[index];
        task.state = reply.isSkipped ? app::Task::State::Skipped : app::Task::State::Checked;
        task.hints = reply.hints;
        task.stamp = app::stampAfter(0);
        for (const std::string_view name : reply.ticks)
            task.ticks.insert(candidateNamed(Kind::Path, name).value());
    }
    return homework;
}

QString resultsOf(const QString& pupil, const QList<Reply>& replies,
                  const app::Round& homework = homeworkStartingWith(path("g1 f3"))) {
    return resultsText({attemptWith(replies, homework)}, app::Pupil::create(pupil),
                       QDateTime::currentDateTime().addSecs(60));
}

Reply ticking(const std::vector<std::string_view>& names) {
    return {.ticks = names};
}

QList<Reply> allRight() {
    return {ticking({"knight"}), ticking({"rook", "queen"}), ticking({"knight"})};
}

/// Returns the file's path.
QString save(const User& user, const QString& name, const QString& text) {
    return writeFile(user.file(name), text.toUtf8());
}

constexpr auto weekThree =
    "---\n# Path 1\n1\ng1\nf3\n---\n# Path 2\n1\ne2\ne4\n---\n# Dice 3\nG 2\nG 3\nG 4\n---\n";

/// As release 1.0 wrote them, with 1 of 3 right.
QString releasedResults(const QString& name = "Pupil 1") {
    return "# Name: " + name +
           "\n# Homework: Week 3\n# Level: Easy\n# Date: 2026-12-31\n# Right: 1 of 3\n"
           "# 1. Path 1 — right\n"
           "# 2. The pawn that starts on its home rank and runs — wrong; missed: white pawn, queen\n"
           "# 3. Dice 3 — wrong; missed: Patrick, Jack, Alex\n" +
           weekThree;
}

/// What mail or an editor makes of a text.
using Mangling = std::function<QByteArray(QString)>;

void addManglings() {
    const auto replacing = [](const QString& pattern, const QString& with) {
        return Mangling(
            [=](QString text) { return text.replace(QRegularExpression(pattern), with).toUtf8(); });
    };
    QTest::addColumn<Mangling>("mangle");
    QTest::newRow("clean") << Mangling([](const QString& text) { return text.toUtf8(); });
    QTest::newRow("indented") << replacing("(?m)^(?=.)", "  ");
    QTest::newRow("no-break spaces") << replacing("(?m)^# ", "#\u00A0 ");
    QTest::newRow("wrapped") << replacing(R"((?m)^(.{30,45}) (?=.{10}))", "\\1\n");
    QTest::newRow("from Notepad") << Mangling(
        [](QString text) { return "\xEF\xBB\xBF" + text.replace("\n", "\r\n").toUtf8(); });
    QTest::newRow("Windows-1252") << Mangling(
        [](const QString& text) { return text.toUtf8().replace("—", "\x97"); });
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void aClassInTwoLanguagesMakesOneTable() {
        const User user;
        app::useLanguage(app::Language::Russian);
        const QString vera =
            resultsOf("Вера", {ticking({"white pawn", "black pawn"}),
                               Reply{.ticks = {"rook", "queen"}, .hints = 2}, Reply{.isSkipped = true}});
        const QString borya = resultsOf("Боря", {ticking({"bishop"})});
        app::useLanguage(app::Language::English);
        const QString anna =
            resultsOf("=Anna", {ticking({"knight"}), ticking({"rook"}), ticking({"knight"})});
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(save(user, "vera.txt", vera)),
                       QUrl::fromLocalFile(save(user, "borya.txt", borya)),
                       QUrl::fromLocalFile(save(user, "anna.txt", anna))});
        user.drop(files);
        QCOMPARE(marks(user),
                 (QStringList{"=Anna|✓|✕|✓|2|mistakes: queen ×1",
                              "Боря|✕|–|–|0|not answered: 2; mistakes: bishop ×1, knight ×1",
                              "Вера|✕|(✓)|(✕)|1|mistakes: black pawn ×1, knight ×1, white pawn ×1"}));
        QCOMPARE(user.text("classHeading"), "Results of “Knight”: 3 pupils");
        QCOMPARE(user.text("outcome"), "Hardest: puzzle 1, failed by 2 of 3");
        QCOMPARE(user.text("status"), "Most often missed, in all the puzzles: knight ×2, queen ×1");
        QVERIFY(!user.see("warning"));
        User::answerFileDialog(user.file("marks.csv"), [&] { user.click("saveMarks"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")),
                        "Pupil,1,2,3,Right,Hints,Date,Lesson,Notes\r\n'=Anna,1,0,1,2,0,20");
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")), ",Knight,mistakes: queen ×1\r\nБоря,0,,,0,0,");
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")), "Вера,0,1,0,1,2,");

        clickMark(user, "Боря", "1");
        QCOMPARE(user.text("outcome"), "✕ Боря, puzzle 1");
        QVERIFY(dealtPuzzle(user) == Puzzle(path("g1 f3")));
        VERIFY_CONTAINS(user.rowNamed("Knight"), "Missed");
        VERIFY_CONTAINS(user.rowNamed("Bishop"), "Extra");
        user.press("Alt+Left");
        user.click("closeResults");
        QCOMPARE(user.workspace().screen(), app::Screen::Explore);
    }

    void whatDoesNotBelongIsNamedAndLeftOut() {
        const User user;
        const QString zoya = resultsOf("Zoya", allRight());
        const app::Round otherHomework = homeworkStartingWith(path("g8 f6"));
        user.window()->importFiles({
            save(user, "other.txt", resultsOf("Other", {ticking({"knight"})}, otherHomework)),
            save(user, "anna.txt", resultsOf("Anna", allRight())),
            save(user, "boris.txt", resultsOf("Boris", allRight())),
            save(user, "cut.txt", zoya.chopped(12)),
            save(user, "edited.txt", QString(zoya).replace("ticks:knight", "ticks:king")),
            save(user, "newer.txt", QString(zoya).replace("results 1", "results 2")),
            save(user, "task.txt", "g1 f3\n---\n"),
            save(user, "photo.jpg", "\1\2\3"),
        });
        QTRY_VERIFY(user.see("marks"));
        QCOMPARE(marks(user), (QStringList{"Anna|✓|✓|✓|3|", "Boris|✓|✓|✓|3|"}));
        for (const char* line :
             {"other.txt: for other homework", "cut.txt: These results are cut short",
              "edited.txt: These results are cut short or changed",
              "newer.txt: These results are from a newer", "task.txt: it has puzzles", "photo.jpg: "})
            VERIFY_CONTAINS(user.text("details"), line);
    }

    void ofTwoHandInsOfOneAttemptTheLaterCounts() {
        const app::Pupil anna = app::Pupil::create("Anna");
        const app::Round whole = attemptWith(allRight());
        app::Round half = attemptWith({ticking({"knight"})});
        half.id = whole.id;
        for (const QList<app::Round>& order : {QList{half, whole}, QList{whole, half}}) {
            const User user;
            for (const app::Round& round : order)
                user.paste(resultsText({round}, anna));
            QCOMPARE(marks(user), QStringList("Anna|✓|✓|✓|3|"));
        }
    }

    void namesakesAreTwoRowsUntilTheTeacherMergesThem() {
        User user;
        const QString first = resultsOf("Anna", {ticking({"rook"})});
        const QString second = resultsOf("Anna", allRight());
        user.importFiles({save(user, "b.txt", second), save(user, "a.txt", first)});
        const QStringList apart{
            "Anna|✕|–|–|0|another row has this name; not answered: 2; mistakes: knight ×1, rook ×1",
            "Anna (2)|✓|✓|✓|3|another row has this name"};
        QCOMPARE(marks(user), apart);
        clickMark(user, "Anna (2)", "Pupil");
        user.click("mergeRow");
        user.pick("otherRow", "Anna");
        user.confirm("confirmMerge");
        VERIFY_CONTAINS(marks(user).join('\n'), "Anna|✕|✓|✓|2|then 3, on another attempt");
        user.click("splitRow");
        QCOMPARE(marks(user), apart);

        clickMark(user, "Anna (2)", "Pupil");
        user.click("renameRow");
        QVERIFY(QTest::qWaitForWindowActive(user.see("rowName")->window()));
        QVERIFY(!user.see("mergeInstead"));
        user.type("Anna\n");
        QVERIFY2(user.see("mergeInstead"), "Enter must not merge.");
        user.confirm("mergeInstead");
        VERIFY_CONTAINS(marks(user).join('\n'), "Anna|✕|✓|✓|2|then 3, on another attempt");
        user.click("splitRow");

        clickMark(user, "Anna (2)", "Pupil");
        user.click("renameRow");
        QVERIFY(QTest::qWaitForWindowActive(user.see("rowName")->window()));
        user.type("Anna K");
        user.confirm("confirmRename");
        user.click("removeRow");
        user.answer("Remove");
        user.activate();
        QCOMPARE(marks(user).size(), 1);
        user.press("Ctrl+Z");

        user.launch();
        user.choose("showResults");
        QCOMPARE(marks(user).back(), "Anna K|✓|✓|✓|3|");
        QVERIFY(!user.see("storageWarning"));
    }

    void aLaterAttemptCanBeGivenToAnotherPupil() {
        User user;
        const app::Round first = attemptWith({ticking({"rook"}), ticking({"rook"}), ticking({"knight"})});
        app::Round second = attemptWith(allRight());
        second.attempt = 2;
        const QString text = resultsText({first, second}, app::Pupil::create("Masha"),
                                         QDateTime::currentDateTime().addSecs(60));
        user.paste(text);
        VERIFY_CONTAINS(marks(user).front(), "that may be another pupil with this first name");
        app::ClassResults& results = user.workspace().classResults();
        results.select(results.sheet().rows.front().pupil.id);
        user.click("separateAttempt");
        QVERIFY(QTest::qWaitForWindowActive(user.see("rowName")->window()));
        user.type("Masha K");
        user.confirm("confirmSeparate");

        user.launch();
        user.paste(text);
        QCOMPARE(marks(user).size(), 2);
        VERIFY_CONTAINS(marks(user).front(), "Masha|✕|✕|✓|1|mistakes");
        QCOMPARE(marks(user).back(), "Masha K|✓|✓|✓|3|");
    }

    void anAttemptThatWasChosenByItsNumberStaysChosen() {
        const app::HandIn handIn{.id = QUuid::createUuid(),
                                 .pupil = QUuid::createUuid(),
                                 .attempt = 2,
                                 .marks = {app::TaskMark()}};
        app::Lesson lesson;
        lesson.results.add(handIn);
        QJsonObject saved = toJson(lesson);
        QJsonObject results = saved["results"].toObject();
        results["chosenAttempts"] = QJsonObject{{handIn.pupil.toString(QUuid::WithoutBraces), 2}};
        saved["results"] = results;
        app::Losses losses;
        QVERIFY(app::lessonIn(saved, lesson.id, losses).results.countedHandIns.value(handIn.id));
    }

    void resultsStayWithALessonThatHasChangedSince() {
        const User user;
        user.collect("g1 f3\n---\na1 a4\n---\n");
        const app::Lesson sent = user.workspace().lessons().current();
        user.workspace().collection().remove({0});
        user.collect("e2 e4\n---\ne7 e5\n---\n");
        user.paste(resultsOf("Anna", {ticking({"knight"})}, sent.roundOf(sent.entries)));
        QCOMPARE(user.workspace().lessons().current().id, sent.id);
        QCOMPARE(marks(user), QStringList("Anna|–|✓|1|not answered: 1"));
    }

    void aForwardedMessageMayHoldSeveralPupils() {
        const User user;
        const QString forwarded = "Hello!\n---------- Forwarded message ---------\nFrom: a parent\n\n";
        user.paste(forwarded + resultsOf("Anna", allRight()) + "And her brother:\n" +
                   resultsOf("Boris", allRight()));
        QCOMPARE(marks(user), (QStringList{"Anna|✓|✓|✓|3|", "Boris|✓|✓|✓|3|"}));
        user.paste(forwarded + releasedResults("Gleb") + releasedResults("Vera"));
        QCOMPARE(marks(user).size(), 2);
        VERIFY_CONTAINS(marks(user).back(), "Vera|✓|✕|✕|1");
    }

    void oldAndNewResultsInOneMessageAreAllRead() {
        const User user;
        const QString old = releasedResults("Anna");
        user.paste(old);
        const app::Lesson lesson = user.workspace().lessons().current();
        const QString recent = resultsOf("Boris", {ticking({"knight"})}, lesson.roundOf(lesson.entries));
        user.paste(old + recent + releasedResults("Vera") + recent.section("---", 0, 0) + recent);
        QCOMPARE(marks(user).size(), 4);
        VERIFY_CONTAINS(user.text("details"), "cut short");
    }

    void aChildWhoTakesOverAProfileReplacesNobody() {
        const User user;
        app::Pupil pupil = app::Pupil::create("Anna");
        const app::Round attempt = attemptWith(allRight());
        user.paste(resultsText({attempt}, pupil));
        pupil.name = "Boris";
        user.paste(resultsText({attempt}, pupil));
        QCOMPARE(marks(user), (QStringList{"Anna|✓|✓|✓|3|changed their name, and may be: Boris",
                                           "Boris|✓|✓|✓|3|changed their name, and may be: Anna"}));
    }

    void aRemovedRowLeavesNoMergeBehind() {
        const User user;
        const QString both = resultsOf("Anna", allRight()) + resultsOf("Boris", allRight());
        user.paste(both);
        app::ClassResults& results = user.workspace().classResults();
        const QUuid boris = results.sheet().rows.back().pupil.id;
        results.merge(boris, QUuid(results.sheet().rows.front().pupil.id), "Both");
        results.remove(boris);
        user.paste(both);
        QCOMPARE(marks(user), (QStringList{"Anna|✓|✓|✓|3|", "Boris|✓|✓|✓|3|"}));
    }

    void aPartOfTheFirstLessonKeepsItsNumbers() {
        const User user;
        app::Collection& collection = user.workspace().collection();
        collection.append(homeworkStartingWith(path("g1 f3")).entries());
        const app::Round part = user.workspace().lessons().current().roundOf(collection.entries().mid(1));
        user.paste(resultsOf("Anna", {ticking({"rook"})}, part));
        QCOMPARE(user.workspace().lessons().list().size(), 1);
        QCOMPARE(user.text("outcome"), "Hardest: puzzle 2, failed by 1 of 1");
    }

    void theMistakesLeadToTheNextLesson() {
        const User user;
        user.paste(resultsOf("Anna", {ticking({"knight"}), ticking({"queen"})}));
        const app::Entries old = user.workspace().collection().entries();
        user.click("dealFromMistakes");
        QCOMPARE(buttonText(user, "lessons"), "Mistakes in Knight");
        const app::Entries dealt = user.workspace().collection().entries();
        QCOMPARE(dealt.size(), 6);
        const int rook = candidateNamed(Kind::Path, "rook").value();
        QCOMPARE(
            std::ranges::count_if(dealt, [&](const auto& one) { return solve(one->puzzle).contains(rook); }),
            4);
        for (const auto& entry : old)
            QCOMPARE(std::ranges::count(dealt, entry->puzzle, &app::Entry::puzzle), 0);
    }

    void aMangledFileGivesTheCleanOnesResult_data() { addManglings(); }

    void aMangledFileGivesTheCleanOnesResult() {
        QFETCH(const Mangling, mangle);
        const User user;
        const auto open = [&](const QString& text) {
            user.importFiles({writeFile(user.file("file.txt"), mangle(text))});
        };
        open(releasedResults());
        VERIFY_CONTAINS(marks(user).join('\n'), "Pupil 1|✓|✕|✕|1|");
        QCOMPARE(user.text("classHeading"), "Results of “Week 3”: 1 pupil");
        open(resultsOf("Аня", allRight()));
        QCOMPARE(marks(user), QStringList("Аня|✓|✓|✓|3|"));

        const app::Round homework =
            app::Round::of(user.workspace().collection().entries(), Level::Easy, "Week 3");
        for (const QString& text :
             {"# Homework: Week 3\n# Level: Easy\n" + QString(weekThree), homeworkText(homework, false)}) {
            user.openHomework(writeFile(user.file("homework.txt"), mangle(text)), "Olya");
            QCOMPARE(user.text("tally"), "Homework “Week 3”");
            QCOMPARE(user.workspace().trainer().round().level, Level::Easy);
            QCOMPARE(user.workspace().trainer().round().tasks.size(), 3);
            QVERIFY(!user.see("warning"));
        }
    }

    void releasedFilesOfNamesakesAreTwoRowsAndOthersJoinNoTable() {
        const User user;
        const QString september = "Name: Ivan\nDate: 2026-09-10\nRight: 3 of 3\n1. Path 1 — right\n"
                                  "2. Path 2 — right\n3. Dice 3 — right\n";
        const QStringList files{save(user, "a.txt", releasedResults("Anna")),
                                save(user, "b.txt", releasedResults("Anna")),
                                save(user, "old.txt", september)};
        user.importFiles(files);
        user.importFiles(files);
        QCOMPARE(marks(user).size(), 2);
        VERIFY_CONTAINS(user.text("details"), "old.txt: for other homework");
    }

    void resultsOfTheLastReleaseOpenAsFarAsTheySay() {
        User user;
        const QByteArray english =
            "Name: Olya 7B\nDate: 2026-12-20\nRight: 1 of 3 (1 with hints)\n1. Path g1 f3 — right; 1 hint\n"
            "2. two — wrong; missed: Patrick; extra: John\n3. three — skipped\n";
        const QByteArray russian =
            "Имя: \nДата: 2026-12-20\nВерно: 2 из 3\n1. Path g1 f3 — неверно; не хватает: конь; 2 подсказки\n"
            "2. two — верно\n3. three — верно\n";
        user.window()->importFiles(
            {writeFile(user.file("a.txt"), english), writeFile(user.file("b.txt"), russian),
             writeFile(user.file("c.txt"), QByteArray(english).replace("Right", "Second try. Right"))});
        QTRY_VERIFY(user.see("marks"));
        QCOMPARE(marks(user),
                 (QStringList{
                     "b.txt|✕|✓|✓|2|mistakes: knight ×1; an older file, with no puzzles",
                     "Olya 7B|(✓)|✕|(✕)|1|mistakes: John ×1, Patrick ×1; an older file, with no puzzles"}));
        VERIFY_CONTAINS(user.text("details"), "c.txt: These results are of a second try");
        clickMark(user, "Olya 7B", "1");
        QVERIFY(user.see("marks"));
        QVERIFY(user.workspace().collection().entries().isEmpty());
        const QStringList rows = marks(user);
        user.launch();
        user.choose("showResults");
        QCOMPARE(marks(user), rows);
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, ResultsTest>(argc, argv);
}
#include "results_test.moc"
