#include "judge/stress_test.h"
#include "judge/languages.h"
#include "judge/tools.h"
#include "support/contest.h"
#include "support/programs.h"
#include "support/puzzles.h"

#include <lineup/internal/generate.h>
#include <lineup/internal/lessons.h>

#ifdef Q_OS_LINUX
#include <csignal>
#endif

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

namespace {

Report reportOn(const StressOptions& options) {
    return stressTest(options, [] { return false; }, [](const Report&) {}).value();
}

QString solution(Kind kind) {
    return built("fixture-" + QString::fromStdString(std::string(name(kind))));
}

[[maybe_unused]] bool anyAlive(const QString& idFile) {
    return std::ranges::any_of(contentsOf(idFile).trimmed().split('\n'), [](const QByteArray& id) {
        return !contentsOf("/proc/" + id + "/cmdline").isEmpty();
    });
}

} // namespace

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void rightSolutionsPassInTheirOwnOrder() {
        for (const Kind kind : allKinds)
            QCOMPARE(reportOn({kind, {solution(kind)}}).passedCount(), 1000);
    }

    void everyBugIsCaughtAndShrunk_data() {
        QTest::addColumn<Kind>("kind");
        for (const char* bug :
             {"black-home-rank", "leap-on-any-first-move", "pawn-captures", "knight-distance", "wrap-around",
              "start-checked-only-without-moves", "skips-last-move"})
            QTest::addRow("path %s", bug) << Kind::Path;
        for (const char* bug : {"forgets-a-jump", "wrap-around", "slides-over-gaps", "lines-of-six",
                                "skips-first-rank", "stands-on-lit-square", "silent-when-none"})
            QTest::addRow("highlights %s", bug) << Kind::Highlights;
        for (const char* bug : {"numeral-by-length", "v-is-a-digit", "one-is-prime", "paul-one-way",
                                "patrick-allows-black", "max-compares-neighbours", "alex-one-way"})
            QTest::addRow("dice %s", bug) << Kind::Dice;
    }

    void everyBugIsCaughtAndShrunk() {
        QFETCH(const Kind, kind);
        const QString bug = QString(QTest::currentDataTag()).section(' ', 1);
        for (quint64 seed = 1; seed <= 3; ++seed) {
            const Report result = reportOn({.kind = kind, .command = {solution(kind), bug}, .seed = seed});
            const TestResult* failure = result.failure();
            QVERIFY(failure);
            QVERIFY(failure->smallest);
            QVERIFY2(sizeOf(failure->run.puzzle).value_or(0) <= 8, toText(failure->run.puzzle).c_str());
            for (const Puzzle& simpler : simplerPuzzles(failure->run.puzzle)) {
                const Outcome run = runProgram(solution(kind), {bug}, textOf(simpler).toUtf8());
                const Judgement judgement = judge(simpler, run.out.toStdString());
                const Answer mistakes = judgement.given.value() ^ solve(simpler);
                QCOMPARE(namesIn(mistakes & failure->run.mistakes), "");
            }
        }
    }

    void oneSeedGivesOneResult() {
        const QStringList words{"stress",
                                "--kind",
                                "highlights",
                                "--save",
                                m_folder.filePath("found.in"),
                                "--",
                                solution(Kind::Highlights),
                                "wrap-around"};
        const Outcome first = cli(words);
        QCOMPARE(first.status, 1);
        QCOMPARE(cli(words).out, first.out);
        VERIFY_CONTAINS(first.out,
                        "Input:\n" + contentsOf(m_folder.filePath("found.in")) + "\nThe program’s output:");
    }

    void aTestKeepsItsName() {
        const QStringList program{"--", solution(Kind::Path), "knight-distance"};
        const QString own = writeFile(m_folder.filePath("mine.txt"), "g1 f3\n---\nW 1 W 2 W 3\n---\na1 a2\n");
        const auto headline = [&](const QStringList& options) {
            return cli(QStringList{"stress", "--kind", "path"} + options + program).out.split('\n').front();
        };
        QCOMPARE(headline({}), "Wrong answer on test 15");
        QCOMPARE(headline({"--extra", own}), "Wrong answer on test 15");
        writeFile(own, contentsOf(own) + "---\na1 a4\n");
        QCOMPARE(headline({"--extra", own}), "Wrong answer on yours 3");
    }

    void anExtraTestOutsideTheJudgesBoundsIsRefusedByItsTitle() {
        const QString own = writeFile(m_folder.filePath("nobody.txt"), "g1 f3\n---\n# Too far\na1 b8\n");
        for (const QStringList& words :
             {QStringList{"stress", solution(Kind::Path)},
              {"grade", solution(Kind::Path)},
              {"package", "--format", "icpc", "--out", m_folder.filePath("never")}}) {
            const Outcome run =
                cli(words.first(1) + QStringList{"--kind", "path", "--extra", own} + words.mid(1));
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "“Too far”: The judge guarantees");
        }
    }

    void everyBugIsInTheTally() {
        NEEDS_TOOL(python);
        const QString source = writeFile(m_folder.filePath("two.py"),
                                         edited("py", "x * y == 2, x == y,", "x + y == 3, x == y == 1,"));
        const Outcome run = cli({"stress", "--kind", "path", "--time-limit", "60", source});
        const QString tally = QString(run.out).section("All mistakes:\n", 1);
        int extraKnights = 0;
        int missingBishops = 0;
        std::vector<Puzzle> tests = samples(Kind::Path);
        std::ranges::copy(standardTests(Kind::Path), std::back_inserter(tests));
        for (const Puzzle& puzzle : tests) {
            const QByteArray right = QByteArray::fromStdString(toText(solve(puzzle)));
            const QByteArray given = runProgram(python, {source}, textOf(puzzle).toUtf8()).out;
            extraKnights += given.contains("knight") && !right.contains("knight") ? 1 : 0;
            missingBishops += right.contains("bishop") && !given.contains("bishop") ? 1 : 0;
        }
        VERIFY_CONTAINS(tally, QString("knight: Extra in %1 tests.").arg(extraKnights));
        VERIFY_CONTAINS(tally, QString("bishop: Left out in %1 tests.").arg(missingBishops));
    }

    void onlyCommentsMayPrecedeAPrecompiledHeader_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<bool>("isUsed");
        QTest::newRow("nothing") << "" << true;
        QTest::newRow("CLion's header") << "//\n// Created by Anna.\n//\n" << true;
        QTest::newRow("empty comment, CRLF") << "//\r\n" << true;
        QTest::newRow("block comment") << "/* one\ntwo */\n" << true;
        QTest::newRow("continued comment") << "// one \\\ntwo\n" << true;
        QTest::newRow("include inside a comment, LF") << "// one \\\n" << false;
        QTest::newRow("include inside a comment, CRLF") << "// one \\\r\n" << false;
        QTest::newRow("macro") << "//\n#define _GLIBCXX_DEBUG\n" << false;
    }
    void onlyCommentsMayPrecedeAPrecompiledHeader() {
        QFETCH(const QString, before);
        QFETCH(const bool, isUsed);
        Source source;
        source.bytes = before.toUtf8() + "#include <bits/stdc++.h>\n";
        QCOMPARE(startsWithWholeLibrary(source), isUsed);
    }

    void aPrecompiledHeaderChangesNoVerdict() {
        if (runProgram("g++", {"-std=gnu++20", "-fsyntax-only", "-xc++", "-"}).status != 0)
            QSKIP("No g++ that knows C++20 is installed.");
        const QTemporaryDir headers;
        const auto reportFor = [&](const QByteArray& source) {
            return reportOn({.command = {writeFile(m_folder.filePath("quick.cpp"), source)},
                             .mode = RunMode::NoShrinking,
                             .count = 1,
                             .headerFolder = headers.path()});
        };
        const QByteArray library = "#include <bits/stdc++.h>\n";
        const QByteArray silent = "int main() { std::vector<int> unused; }";
        precompileHeader(reportFor(library + silent).options, BuildType::Plain, [] { return false; });
        QCOMPARE(QDir(headers.filePath("bits/stdc++.h.gch")).entryList(QDir::Files).size(), 1);

        QCOMPARE(reportFor(library + silent).failure()->run.verdict, Verdict::WrongAnswer);
        QVERIFY(!reportFor(library + library + silent).compileError());
        QVERIFY(reportFor(silent).compileError());
        const Report debug =
            reportFor("#define _GLIBCXX_DEBUG\n" + library + "int main() { std::vector<int>(1)[1]; }");
        QCOMPARE(debug.failure()->run.verdict, Verdict::Crash);
    }

    void tellsFailuresApart_data() {
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("why");
        QTest::newRow("hang") << "Time-out on sample 1" << "it was idle";
        QTest::newRow("spin") << "Time-out on sample 1" << "within 0.2 s of processor time";
        QTest::newRow("flood") << "Malformed output on sample 1" << "more than 1 MiB";
        QTest::newRow("abort") << "Crash on sample 1" << "stopped itself";
        QTest::newRow("stray") << "Crash on sample 1" << "a bad memory access The usual causes";
        QTest::newRow("fail") << "Crash on sample 1" << "exit status 3";
        QTest::newRow("hoard") << "Too much memory on sample 1" << "more than 256 MB";
        QTest::newRow("silent") << "Wrong answer on sample 1" << "printed nothing";
    }

    void tellsFailuresApart() {
        QFETCH(const QString, headline);
        QFETCH(const QString, why);
        const QString habit = QTest::currentDataTag();
        const Outcome run =
            cli({"stress", "--kind", "path", "--time-limit",
                 habit == "hang" || habit == "spin" ? "0.2" : "60", "--", built("fixture-unruly"), habit});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, headline);
        VERIFY_CONTAINS(run.out.simplified(), why);
        QVERIFY(!run.out.contains("input.txt"));
    }

    void aProgramThatWasIdleIsRunOnceMore() {
        const QTemporaryDir folder;
        Runner runner([] { return false; });
        Program program;
        program.command = {.words = {built("fixture-unruly"), "stall"}, .folder = GivenFolder{folder.path()}};
        program.limits = {std::chrono::milliseconds(200), 256};
        QCOMPARE(runTest(samples(Kind::Path).front(), program, runner).verdict, Verdict::WrongAnswer);
    }

    void aStubDoesNotHideTheRealTool() {
        NEEDS_TOOL("python3");
        const QTemporaryDir stubs;
        for (const char* name : {"py", "python", "python3"})
            handInBuilt(stubs.filePath(name), "fixture-unruly");
        const auto path =
            withVariable("PATH", stubs.path() + QDir::listSeparator() + qEnvironmentVariable("PATH"));
        Runner runner([] { return false; });
        const QFileInfo source(writeFile(stubs.filePath("a.py"), ""));
        QVERIFY(QFile::exists(findTool(toolchainsFor(source).front(), runner)));
    }

    void theHighestVersionIsTriedFirst() {
        const QTemporaryDir folder;
        for (const char* name : {"jdk-21", "jdk-9.0.4", "corretto-17.0.9", "jdk1.8.0_391"})
            QVERIFY(QDir(folder.path()).mkdir(name));
        const auto root = withVariable("LINEUP_JDKS", folder.path());
        Toolchain toolchain;
        toolchain.folders = "{LINEUP_JDKS}/*";
        QStringList names;
        for (const QString& path : foldersToSearch(toolchain).filter(folder.path()))
            names << path.section('/', -1);
        QCOMPARE(names, (QStringList{"jdk-21", "corretto-17.0.9", "jdk-9.0.4", "jdk1.8.0_391"}));
    }

    void aCompilersOwnFolderIsFirstOnItsPath() {
        const QStringList environment = compilerCommand({"/tools/bin/g++"}, "/build").environment;
        QCOMPARE(environment.filter(QString("PATH=/tools/bin") + QDir::listSeparator()).size(), 1);
    }

    void timeIsProcessorTime() {
        const Report report = reportOn({.command = {built("fixture-unruly"), "nap"},
                                        .limits = {std::chrono::milliseconds(200), 256},
                                        .mode = RunMode::NoShrinking,
                                        .count = 1});
        QVERIFY(report.failure());
        QCOMPARE(report.failure()->run.verdict, Verdict::WrongAnswer);
    }

    void onlyAnUngradedCommandRunsInTheCurrentFolder() {
        NEEDS_TOOL(python);
        const QStringList command{python, "-c", "open('left-here', 'w')"};
        reportOn({.command = command, .mode = RunMode::Score, .count = 1});
        QVERIFY(!QFile::exists("left-here"));
        reportOn({.command = command, .mode = RunMode::NoShrinking, .count = 1});
        QVERIFY(QFile::exists("left-here"));
    }

    void cancelledTestingGivesNoReport() {
        QVERIFY(!stressTest({Kind::Path, {solution(Kind::Path)}}, [] { return true; }, [](const Report&) {}));
    }

    void aMissingCompilerIsNoCompileError() {
        const QString source = writeFile(m_folder.filePath("fine.go"), "package main");
        const auto noPath = withVariable("PATH", m_folder.path());
        const Report report = reportOn({Kind::Path, {source}});
        QVERIFY(report.startError());
        QCOMPARE(report.startError()->cause, StartError::Cause::MissingTool);
    }

    void aCompilerIsFoundWhereItsInstallerPutIt_data() {
        QTest::addColumn<QString>("compiler");
        QTest::newRow("c") << "msys64/ucrt64/bin/gcc.exe";
        QTest::newRow("cpp") << "Program Files/CodeBlocks/MinGW/bin/g++.exe";
        QTest::newRow("pas") << "FPC/3.2.2/bin/i386-win32/fpc.exe";
    }

    void aCompilerIsFoundWhereItsInstallerPutIt() {
        if (!onWindows)
            QSKIP("Only on Windows do installers leave a compiler off the PATH.");
        QFETCH(const QString, compiler);
        const QTemporaryDir drive;
        handInBuilt(drive.filePath(compiler).chopped(4), "fixture-unruly");
        const auto noPath = withVariable("PATH", drive.path());
        const auto systemDrive = withVariable("SystemDrive", drive.path());
        const auto programFiles = withVariable("ProgramW6432", drive.filePath("Program Files"));
        const QString source = writeFile(m_folder.filePath(QString("a.") + QTest::currentDataTag()), "");
        // That compiler ends well, but makes no program.
        const Report report = reportOn({.command = {source}, .count = 1});
        QVERIFY(report.startError());
        QCOMPARE(report.startError()->cause, StartError::Cause::SystemError);
    }

    void childrenAreStopped() {
#ifdef Q_OS_LINUX
        const QString ids = m_folder.filePath("left-behind");
        QCOMPARE(cli({"stress", "--kind", "path", "--", built("fixture-unruly"), "silent", ids}).status, 1);
        QVERIFY(QFile::exists(ids));
        QTRY_VERIFY(!anyAlive(ids));

        const QString hanging = m_folder.filePath("hanging");
        QProcess process;
        process.start(built("lineup-cli"), {"stress", "--kind", "path", "--time-limit", "200", "--",
                                            built("fixture-unruly"), "hang", hanging});
        QTRY_VERIFY_WITH_TIMEOUT(!contentsOf(hanging).isEmpty(), 60'000);
        ::kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        QVERIFY(!anyAlive(hanging));

        QFile::remove(hanging);
        process.setEnvironment(QProcess::systemEnvironment() << "TMPDIR=" + m_folder.path());
        process.start();
        QTRY_VERIFY_WITH_TIMEOUT(!contentsOf(hanging).isEmpty(), 60'000);
        process.kill();
        QVERIFY(process.waitForFinished());
        QTRY_VERIFY(!anyAlive(hanging));
#else
        QSKIP(
            "This system has no /proc to watch processes through. On Windows, system-test checks the same.");
#endif
    }

    void sourceFilesAreCompiledOrInterpreted() {
        NEEDS_TOOL("g++");
        NEEDS_TOOL(python);
        const QString fixtures = LINEUP_SOURCE_DIR "/tests/fixtures/";
        const Outcome compiled = cli({"stress", "--kind", "dice", "--count", "20", "--",
                                      fixtures + "../../resources/problems/dice/solution.cpp"});
        QCOMPARE(compiled.out, "No failure in 20 tests. That does not prove the program correct.\n");
        const Outcome interpreted =
            cli({"stress", "--kind", "path", "--time-limit", "60", "--", fixtures + "walk.py"});
        QCOMPARE(interpreted.status, 1);
        QVERIFY2(contentsOf(LINEUP_SOURCE_DIR "/resources/manual/en/testing.md").contains(interpreted.out),
                 interpreted.out);
    }

    void compilerErrorsAndTracebacksAreShown() {
        NEEDS_TOOL("g++");
        NEEDS_TOOL(python);
        const Outcome broken = cli({"stress", "--kind", "dice", "--",
                                    writeFile(m_folder.filePath("a $(b); c.cpp"), "int main() { oops; }")});
        QCOMPARE(broken.status, 2);
        VERIFY_CONTAINS(broken.err, "oops");
        const Outcome raising = cli({"stress", "--kind", "path", "--time-limit", "60", "--",
                                     writeFile(m_folder.filePath("a.py"), "1 / 0")});
        VERIFY_CONTAINS(raising.out, "ZeroDivisionError");
        QCOMPARE(cli({"stress", "--kind", "dice", "--", m_folder.filePath("absent")}).status, 2);
    }

private:
    QTemporaryDir m_folder;
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, StressTest>(argc, argv);
}
#include "stress_test.moc"
