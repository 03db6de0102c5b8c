#include "support/practice.h"

#include <QTableView>

using namespace lineup;
using namespace lineup::test;

namespace {

/// Each answer lists the ticked candidates by their digits. It may also be "s" to skip, and start with "h"
/// for a hint.
QString handIn(const User& user, const QString& pupil, const QStringList& answers,
               const QString& firstPath = "g1 f3") {
    app::Round round =
        app::Round::of({app::makeEntry("a — b", path(qPrintable(firstPath))),
                        app::makeEntry("c", path("a1 a4")), app::makeEntry("d", path("b1 c3"))},
                       Level::Easy, "Knight");
    for (int place = 0; const QString& answer : answers) {
        app::Task& task = round.tasks[place++];
        task.state = answer == "s" ? app::Task::State::Skipped : app::Task::State::Checked;
        task.hints = answer.startsWith('h') ? 2 : 0;
        for (const QChar digit : answer)
            task.ticks.insert(digit.digitValue());
    }
    return writeFile(user.file(pupil + QString::number(answers.size()) + ".txt"),
                     resultsText(round, pupil).toUtf8());
}

QStringList table(const User& user) {
    const QAbstractItemModel* model = user.see<QTableView>("marks")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(row, column).data(Qt::AccessibleTextRole).toString();
        rows << cells.join('|');
    }
    return rows;
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void aClassInTwoLanguagesMakesOneTable() {
        const User user;
        app::useLanguage(app::Language::Russian);
        const QString russian = handIn(user, "Вера", {"01", "h45", "s"});
        const QString half = handIn(user, "Боря", {"3"});
        app::useLanguage(app::Language::English);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(russian), QUrl::fromLocalFile(half),
                       QUrl::fromLocalFile(handIn(user, "=Anna", {"2", "4", "2"}))});
        user.drop(files);
        QCOMPARE(table(user),
                 (QStringList{"=Anna|✓|✕|✓|2|mistakes: queen ×1",
                              "Боря|✕|–|–|0|not answered: 2; mistakes: bishop ×1, knight ×1",
                              "Вера|✕|(✓)|?|1|mistakes: black pawn ×1, knight ×1, white pawn ×1"}));
        QCOMPARE(user.text("classHeading"), "Homework “Knight”: 3 pupils");
        QCOMPARE(user.text("outcome"), "Hardest: puzzle 1, failed by 2 of 3");
        QCOMPARE(user.text("status"), "Most often missed, in all the puzzles: knight ×2, queen ×1");
        QVERIFY(!user.see("warning"));
        User::answerFileDialog(user.file("marks.csv"), [&] { user.click("saveMarks"); });
        VERIFY_CONTAINS(contentsOf(user.file("marks.csv")),
                        "Pupil,1,2,3,Right,Notes\r\n'=Anna,1,0,1,2,mistakes: queen ×1\r\nБоря,0,,,0,");

        const auto* view = user.see<QTableView>("marks");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(1, 1)).center());
        QCOMPARE(user.text("outcome"), "✕ Боря, puzzle 1");
        QVERIFY(dealtPuzzle(user) == Puzzle(path("g1 f3")));
        VERIFY_CONTAINS(user.rows().at(2), "Missed");
        VERIFY_CONTAINS(user.rows().at(3), "Extra");
        user.press("Alt+Left");
        user.click("closeResults");
        QCOMPARE(user.text("roundPosition"), "Puzzle 1 of 10");
    }

    void whatDoesNotBelongIsNamedAndLeftOut() {
        const User user;
        const QString anna = handIn(user, "Anna", {"2", "45", "2"});
        const QByteArray whole = contentsOf(anna).replace("Anna", "Zoya");
        user.window()->importFiles(
            {handIn(user, "Other", {"2"}, "g8 f6"), anna, handIn(user, "anna", {"2"}),
             writeFile(user.file("cut.txt"), whole.chopped(12)),
             writeFile(user.file("edited.txt"), QByteArray(whole).replace("3 of 3", "2 of 3")),
             writeFile(user.file("word.txt"), QByteArray(whole).replace("c — right", "c — rihgt")),
             writeFile(user.file("task.txt"), "g1 f3\n---\n"), writeFile(user.file("photo.jpg"), "\1\2\3")});
        QCOMPARE(table(user), QStringList("Anna|✓|✓|✓|3|"));
        for (const char* line : {"Other1.txt: it is for other homework", "anna1.txt: a repeat",
                                 "cut.txt: These results are damaged", "edited.txt: These", "word.txt: These",
                                 "task.txt: it has puzzles", "photo.jpg: "})
            VERIFY_CONTAINS(user.text("details"), line);
        user.window()->importFiles(
            {writeFile(user.file("late.txt"), "\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n"))});
        QCOMPARE(table(user).size(), 2);
    }

    void ofTwoWholeFilesTheLaterCounts() {
        const User user;
        const QRegularExpression date("Date: .*");
        QStringList files;
        for (const QString& day : {QString("07"), QString("11")}) {
            QString text = contentsOf(handIn(user, "Anna", {day == "07" ? "3" : "2", "45", "2"}));
            files << writeFile(user.file(day + ".txt"), text.replace(date, "Date: 2026-12-" + day).toUtf8());
        }
        user.window()->importFiles(files);
        QCOMPARE(table(user), QStringList("Anna|✓|✓|✓|3|"));
    }

    void aLongerHomeworkShowsAllItsColumns() {
        const User user;
        for (const int count : {1, 5}) {
            QString text = QString("Name: A\nRight: %1 of %1\n").arg(count);
            for (int number = 1; number <= count; ++number)
                text += QString("%1. x — right\n").arg(number);
            app::Results results = app::readResults(text, {}, "a").value();
            results.homework = app::Round::of({app::makeEntry({}, path("g1 f3"))});
            user.workspace().closeResults();
            user.workspace().addResults({results});
        }
        QVERIFY(!user.see<QTableView>("marks")->isColumnHidden(3));
    }

    void resultsOfTheLastReleaseOpenAsFarAsTheySay() {
        const User user;
        const QByteArray english =
            "Name: Olya 7B\nDate: 2026-12-20\nRight: 1 of 3 (1 with hints)\n1. Path g1 f3 — right; 1 hint\n"
            "2. two — wrong; missed: Patrick; extra: John\n3. three — skipped\n";
        const QByteArray russian =
            "Имя: \nДата: 2026-12-20\nВерно: 2 из 3\n1. Path g1 f3 — неверно; не хватает: конь; 2 подсказки\n"
            "2. two — верно\n3. three — верно\n";
        user.window()->importFiles(
            {writeFile(user.file("a.txt"), english), writeFile(user.file("b.txt"), russian),
             writeFile(user.file("c.txt"), QByteArray(english).replace("Right", "Second try. Right"))});
        QCOMPARE(
            table(user),
            (QStringList{"b.txt|✕|✓|✓|2|mistakes: knight ×1; an older file, with no puzzles",
                         "Olya 7B|(✓)|✕|?|1|mistakes: John ×1, Patrick ×1; an older file, with no puzzles"}));
        VERIFY_CONTAINS(user.text("details"), "c.txt: These results are damaged, or are of a second try.");
        user.workspace().openResult(0, 0);
        QVERIFY(user.see("marks") && user.workspace().collection().entries().isEmpty());
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, ResultsTest>(argc, argv);
}
#include "results_test.moc"
