#include "judge/stress_test.h"
#include "support/puzzles.h"
#include "support/sandbox.h"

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
    return stressTest(options, [] { return false; }, [](TestProgress) {}).value();
}

QString solution(Kind kind) {
    return built("fixture-" + QString::fromStdString(std::string(name(kind))));
}

bool anyAlive(const QString& idFile) {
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
            const Failure* failure = result.failure();
            QVERIFY(failure && failure->smallest);
            QVERIFY2(sizeOf(failure->run.puzzle).value_or(0) <= 8, toText(failure->run.puzzle).c_str());
            for (const Puzzle& simpler : simplerPuzzles(failure->run.puzzle))
                QVERIFY(judge(simpler,
                              runProgram(solution(kind), {bug}, textOf(simpler).toUtf8()).out.toStdString())
                            .right());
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

    void tellsFailuresApart_data() {
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("why");
        QTest::newRow("hang") << "Time-out on test 1" << "it was idle";
        QTest::newRow("spin") << "Time-out on test 1" << "within 0.2 s of processor time";
        QTest::newRow("flood") << "Malformed output on test 1" << "more than 1 MiB";
        QTest::newRow("abort") << "Crash on test 1" << "stopped itself";
        QTest::newRow("stray") << "Crash on test 1" << "a bad memory access. The usual causes";
        QTest::newRow("fail") << "Crash on test 1" << "exit status 3";
        QTest::newRow("hoard") << "Too much memory on test 1" << "more than 256 MB";
        QTest::newRow("silent") << "Wrong answer on test 1" << "printed nothing";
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

    void timeIsProcessorTime() {
        const Report report = reportOn({.command = {built("fixture-unruly"), "nap"},
                                        .limits = {std::chrono::milliseconds(200), 256},
                                        .mode = RunMode::NoShrinking,
                                        .count = 1});
        QVERIFY(report.failure());
        QCOMPARE(report.failure()->run.verdict, Verdict::WrongAnswer);
    }

    void cancelledTestingGivesNoReport() {
        QVERIFY(!stressTest({Kind::Path, {solution(Kind::Path)}}, [] { return true; }, [](TestProgress) {}));
    }

    void aMissingCompilerIsNoCompileError() {
        const QString source = writeFile(m_folder.filePath("fine.cpp"), "int main() {}");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(m_folder.path()));
        const Report report = reportOn({Kind::Path, {source}});
        QVERIFY(report.startError());
        QCOMPARE(report.startError()->cause, StartError::Cause::MissingTool);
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
        QSKIP("The test watches processes through /proc.");
#endif
    }

    void sourceFilesAreCompiledOrInterpreted() {
        const QString fixtures = LINEUP_SOURCE_DIR "/tests/fixtures/";
        const Outcome compiled =
            cli({"stress", "--kind", "dice", "--count", "20", "--", fixtures + "dice.cpp"});
        QCOMPARE(compiled.out, "No failure in 20 tests. That does not prove the program correct.\n");
        const Outcome interpreted =
            cli({"stress", "--kind", "path", "--time-limit", "60", "--", fixtures + "walk.py"});
        QCOMPARE(interpreted.status, 1);
        QVERIFY2(contentsOf(LINEUP_SOURCE_DIR "/resources/manual/en/testing.md").contains(interpreted.out),
                 interpreted.out);
    }

    void compilerErrorsAndTracebacksAreShown() {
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
