#include "judge/grade.h"
#include "presentation/marks.h"
#include "support/contest.h"

#include <lineup/text/read.h>

#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>
#include <fstream>

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

namespace {

QList<QJsonObject> linesOf(const Outcome& run) {
    QList<QJsonObject> lines;
    for (const QByteArray& line : run.out.trimmed().split('\n'))
        lines << QJsonDocument::fromJson(line).object();
    return lines;
}

/// A right solution to Path that spins on those of the 50 tests whose places are given, counted from 1.
QByteArray hangingOn(const QList<int>& places) {
    QStringList inputs;
    for (const int place : places)
        inputs << "'''" + judgeText(standardTests(Kind::Path).at(place - 1)) + "'''";
    return "import io, sys\ntext = sys.stdin.read()\nwhile text in [" + inputs.join(", ").toUtf8() +
           "]: pass\nsys.stdin = io.StringIO(text)\n" + solutionTo("path");
}

/// The class's table, with single spaces.
QString tableOf(const QString& folder, const QStringList& options = {}) {
    return cli(QStringList{"grade", folder} + options).out.simplified();
}

} // namespace

class ContestTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aScoreDoesNotDependOnTheThreads_data() {
        QTest::addColumn<QList<int>>("places");
        QTest::addColumn<int>("score");
        QTest::newRow("three tests") << QList{2, 20, 30} << 47;
        QTest::newRow("tests 2 to 6") << QList{2, 3, 4, 5, 6} << 45;
        QTest::newRow("the first five") << QList{1, 2, 3, 4, 5} << 0;
    }

    void aScoreDoesNotDependOnTheThreads() {
        NEEDS_TOOL(python);
        QFETCH(const QList<int>, places);
        Gradebook book{.found = findSubmissions({handIn(in("a.py"), hangingOn(places))}),
                       .onlyProblem = Kind::Path};
        book.decisions.rules[Kind::Path].limits.time = std::chrono::milliseconds(400);
        for (const int threads : {1, 8}) {
            std::optional<int> score;
            const auto onGraded = [&](const QString&, const auto& result) {
                score = result->report.passedCount();
            };
            grade(book, [] { return false; }, onGraded, threads);
            QTEST(score.value(), "score");
        }
    }

    void aClassmateIsNoHelperButAModuleIs() {
        NEEDS_TOOL(python);
        handIn(in("class/string.py"), "raise SystemExit(3)");
        handIn(in("class/lee.py"), solutionTo("path"));
        handIn(in("class/kim.py"), "import lee");
        handIn(in("class/moves.py"), "code = r'''" + solutionTo("path") + "'''");
        handIn(in("class/anna.py"), "import string\nimport moves\nexec(moves.code)\n");
        const QString table = tableOf(in("class"));
        for (const char* row :
             {"anna 50 – – 50", "kim – – – 0 kim.py: imports lee.py", "lee 50 – – 50", "4 pupils"})
            VERIFY_CONTAINS(table, row);
    }

    void aClassmatesFileCannotBeIncludedEither() {
        NEEDS_TOOL("gcc");
        handIn(in("class/lee/a.c"), contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/languages/right.c"));
        handIn(in("class/kim/a.c"), "#include \"../lee/a.c\"\n");
        VERIFY_CONTAINS(tableOf(in("class"), {"--kind", "path"}), "kim/a.c Does not compile 0");
    }

    void whereThereIsASourceOnlySourcesAreGraded() {
        NEEDS_TOOL(python);
        handIn(in("class/lee/path.py"), "(");
        handInBuilt(in("class/lee/old"), "fixture-path");
        QVERIFY(QFile::copy(built("fixture-path"), in("class/lee/a.out")));
        const QString script = handIn(in("class/lee/tidy.sh"), "#!/bin/sh\ntouch " + in("ran").toUtf8());
        QFile::setPermissions(script, QFile::permissions(script) | QFile::ExeOwner);
        VERIFY_CONTAINS(tableOf(in("class")), "lee 0 does not compile, line 1");
        QVERIFY(!QFile::exists(in("ran")));
    }

    void whatARunWritesBesideItsFolderDoesNotCountAgainstTheNext() {
        NEEDS_TOOL(python);
        const QByteArray logging =
            "for log in ['../debug.log', '../../debug.log']:\n"
            "    with open(log, 'a') as file: assert file.tell() == 0; file.write('x')\n";
        VERIFY_CONTAINS(tableOf(handIn(in("kim.py"), logging + solutionTo("path"))), "kim 50 – – 50");
    }

    void eachProblemIsTriedWithinItsOwnLimits() {
        Gradebook book;
        handInBuilt(in("class/lee"), "fixture-dice");
        book.found = findSubmissions({in("class")});
        book.decisions.rules[Kind::Path].limits = {std::chrono::milliseconds(1), 1};
        grade(
            book, [] { return false; },
            [&](const QString& name, const auto& result) { book.grades.insert(name, result); });
        QCOMPARE(totalOf(Marksheet::of(book).rows.front()), "50");
    }

    void aMissingCompilerIsNoMark() {
        const QString source = handIn(in("class/lee/path.kt"), "fun main() {}");
        handInBuilt(in("class/kim"), "fixture-dice");
        const auto noTools = withVariable("PATH", in("class"));
        const Outcome run = cli({"grade", "--json", "--csv", in("marks.csv"), in("class")});
        QCOMPARE(run.status, 1);
        QCOMPARE(linesOf(run).back()["verdict"], "not-run");
        VERIFY_CONTAINS(contentsOf(in("marks.csv")), "lee,?,,,?,Path: path.kt: not graded: needs kotlinc");
        const Outcome stress = cli({"stress", "--kind", "path", "--json", source});
        QCOMPARE(stress.status, 2);
        QCOMPARE(linesOf(stress).front()["verdict"], "not-run");
    }

    void aTypoIsShownWithItsLineAndNoQuestionMarks() {
        NEEDS_TOOL(python);
        const QByteArray typo = "colour, value = input().split()\nprint(nmaes)";
        handIn(in("class/lee/dice.py"), typo);
        handIn(in("class/kim/work.py"), typo + '\n');
        const QString table = tableOf(in("class"), {"--feedback", in("out")});
        VERIFY_CONTAINS(table, "lee – – 0 crash, line 2: NameError: name 'nmaes' is not defined 0");
        VERIFY_CONTAINS(table, "kim – – – 0 work.py: crash, line 2: NameError");
        for (const char* feedback : {"out/lee.txt", "out/kim.txt"})
            VERIFY_CONTAINS(contentsOf(in(feedback)), "print(nmaes)");
    }

    void theSeparatorFollowsTheRegionAndNotTheLanguage() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("This system has no variable that sets the region.");
        handIn(in("class/lee.docx"), "PK");
        const auto headingWith = [&](const QString& region, const QString& language) {
            const auto setRegion = withVariable("LC_ALL", region);
            const auto setLanguage = withVariable("LANGUAGE", language);
            cli({"grade", "--csv", in("marks.csv"), in("class")});
            return QString(contentsOf(in("marks.csv")));
        };
        VERIFY_CONTAINS(headingWith("de_DE.UTF-8", "en"), "Pupil;Path (of 50);");
        VERIFY_CONTAINS(headingWith("en_US.UTF-8", "ru"), "Ученик,Путь (из 50),");
    }

    void aPassByLuckScoresAndHasAWarning() {
        NEEDS_TOOL("g++");
        const QByteArray right = contentsOf(LINEUP_SOURCE_DIR "/resources/problems/path/solution.cpp");
        const QString source =
            handIn(in("class/anna.cpp"),
                   "#include <bits/stdc++.h>\n"
                   "const int unused = [] { std::vector<int> two(2); two.reserve(9); return two[2]; }();\n" +
                       right);
        const Outcome graded = cli({"grade", "--kind", "path", "--json", "--csv", in("marks.csv"), source});
        const QJsonObject line = linesOf(graded).front();
        QCOMPARE(graded.status, 0);
        QCOMPARE(line["verdict"], "passed");
        QCOMPARE(line["passed"], 50);
        QVERIFY(!line.contains("input"));
        // MinGW's checks name no line.
        VERIFY_CONTAINS(line["message"].toString(), onWindows ? "an index is out of range" : "line 2");
        VERIFY_CONTAINS(contentsOf(in("marks.csv")), onWindows ? "index is out of range" : "Line 2");
        VERIFY_CONTAINS(cli({"grade", in("class")}).out, onWindows ? "50 by luck" : "50 by luck, line 2");
        QCOMPARE(cli({"stress", "--kind", "path", "--count", "5", source}).status, 1);
    }

    void aProgramThatFillsTheDiskIsStoppedAndNamed_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("one file") << QByteArray("f = open('log', 'w')\nwhile True: f.write('x' * 2**20)");
        QTest::newRow("many files") << QByteArray(
            "for n in range(999): open(str(n), 'w').write('x' * 2**20)");
    }

    void aProgramThatFillsTheDiskIsStoppedAndNamed() {
        NEEDS_TOOL(python);
        QFETCH(const QByteArray, source);
        const QJsonObject line =
            linesOf(cli({"grade", "--kind", "path", "--json", handIn(in("a.py"), source)})).front();
        QCOMPARE(line["passed"], 0);
        VERIFY_CONTAINS(line["message"].toString(), "more than 64 MiB to files");
    }

    void hardExtraTestsDoNotEndTheGrading() {
        NEEDS_TOOL(python);
        QString own;
        for (int copy = 0; copy < 5; ++copy)
            own += judgeText(standardTests(Kind::Path).at(9)) + "---\n";
        const Outcome run =
            cli({"grade", "--kind", "path", "--json", "--time-limit", "0.4", "--extra",
                 writeFile(in("own.txt"), own.toUtf8()), handIn(in("a.py"), hangingOn({10}))});
        QCOMPARE(linesOf(run).front()["passed"], 49);
    }

    void nobodyVanishes() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("This system has no file names that are not Unicode.");
        handInBuilt(in("elsewhere/a"), "fixture-path");
        handIn(in("class/ivan/work.zip"), "PK");
        QFile::link(in("elsewhere"), in("class/linked"));
        QFile::link(in("class"), in("elsewhere/circle"));
        QFile::link(in("nowhere.py"), in("class/lost.py"));
        std::ofstream(in("class").toStdString() + "/\xCE\xEB\xFF.py") << "print()";
        const QString table = cli({"grade", in("class")}).out.simplified();
        std::filesystem::remove_all(in("class").toStdString());
        for (const char* row : {"ivan – – – – work.zip: an archive", "linked 50 – – 50",
                                "lost – – – ? lost.py: not graded: There is no file", "is not in UTF-8",
                                "4 pupils, 3 programs"})
            VERIFY_CONTAINS(table, row);
    }

    void oneRunGivesEachPupilARow() {
        NEEDS_TOOL(python);
        handInClass();
        const Outcome run = cli({"grade", "--json", "--csv", in("marks.csv"), in("class")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.err.count("Оля/venv"), 1);
        QStringList lines;
        for (const QJsonObject& line : linesOf(run))
            lines << QStringList{line["pupil"].toString(), line["kind"].toString("null"),
                                 line["verdict"].toString("null")}
                         .join(' ');
        QCOMPARE(lines, (QStringList{"=ivan dice passed", "=ivan path wrong-answer", "=ivan path passed",
                                     "petr null null", "Оля dice compile-error", "Оля highlights passed",
                                     "Оля path wrong-answer"}));
        const QString csv = contentsOf(in("marks.csv"));
        for (const char* row :
             {"Pupil,Path (of 50),Highlights (of 50),Dice (of 50),Total (of 150),Notes\r\n",
              "\n'=ivan,50,,50,100,Path: best of 2 · Highlights: not handed in",
              "\npetr,,,,,petr.docx: not a program\r\n",
              "\nОля,47,50,0,97,\"Path: wrongly says “knight” · Dice: does not compile, line 1"})
            VERIFY_CONTAINS(csv, row);
    }

    void aProgramIsPlacedByWhatItDoes_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("kind");
        QTest::newRow("a prompt") << "print('Input:')\n" + solutionTo("highlights") << "highlights";
        QTest::newRow("a crash after the answer") << solutionTo("dice") + "\n1 / 0" << "dice";
        QTest::newRow("one answer to all") << QByteArray("print('queen')") << "path";
        QTest::newRow("a guess goes by its name") << QByteArray("print(1, 'queen')") << "path";
        QTest::newRow("silence") << QByteArray() << "null";
    }

    void aProgramIsPlacedByWhatItDoes() {
        NEEDS_TOOL(python);
        QFETCH(const QByteArray, source);
        const Outcome run = cli({"grade", "--json", handIn(in("path.py"), source)});
        QCOMPARE(run.status, 1);
        QTEST(linesOf(run).front()["kind"].toString("null"), "kind");
    }

    void feedbackOpensAsItsPuzzles() {
        NEEDS_TOOL(python);
        handIn(in("class/ivan/a.py"), wrongKnight());
        handIn(in("class/ivan/b.py"), "print('--- e2 e4\\n---\\r---')\n" + solutionTo("dice"));
        handIn(in("class/ivan/c.py"), "(");
        QCOMPARE(cli({"grade", "--feedback", in("out"), in("class")}).status, 1);
        const QByteArray text = contentsOf(in("out/ivan.txt"));
        for (const char* part : {"# Path: 47 of 50\n", "# Right answer:\n", "# Why:\n# “knight” should not",
                                 "# Compile error on line 1"})
            VERIFY_CONTAINS(text, part);
        const std::vector<Reading> readings = readAll(text.toStdString());
        QCOMPARE(readings.size(), 2);
        QCOMPARE(toQString(readings[0].title), "Path, ivan/a.py: 47 of 50, wrongly says “knight”");
        QCOMPARE(std::get<Path>(readings[0].puzzle.value()).moveCount(), 1);
        QCOMPARE(kindOf(readings[1].puzzle.value()), Kind::Dice);
        QVERIFY(readings[0].notices.empty());
        QVERIFY(readings[1].notices.empty());
        const Outcome again = cli({"grade", "--feedback", in("out"), in("class")});
        QCOMPARE(again.status, 2);
        QCOMPARE(again.out, "");
    }

    void extraTestsGoToTheirOwnProblemsAndTestsNeedAKind() {
        handInBuilt(in("class/ivan/1"), "fixture-path");
        handInBuilt(in("class/ivan/2"), "fixture-dice");
        const Outcome run =
            cli({"grade", "--extra", writeFile(in("own.txt"), "g1 f3\n---\na1 a4\n---\nW 1 W 2 W 3\n"),
                 in("class")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out.simplified(), "ivan 52 – 51 103");
        QCOMPARE(cli({"grade", "--tests", in("class"), in("class")}).status, 2);
    }

private:
    QString in(const QString& path) const { return m_folder->filePath(path); }

    /// The letters in the names are not in the problems' order.
    void handInClass() const {
        handIn(in("class/=ivan/a.py"), solutionTo("dice"));
        handIn(in("class/=ivan/b.py"), wrongKnight());
        handIn(in("class/=ivan/c.py"), solutionTo("path"));
        handIn(in("class/Оля/a.py"), "(");
        handIn(in("class/Оля/b.py"), solutionTo("highlights"));
        handIn(in("class/Оля/c.py"), wrongKnight());
        handIn(in("class/Оля/venv/lib/toolkit.py"), "");
        handIn(in("class/petr.docx"), "PK");
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, ContestTest>(argc, argv);
}
#include "contest_test.moc"
