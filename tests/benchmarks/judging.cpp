#include "benchmarks/measure.h"
#include "support/puzzles.h"
#include "support/user.h"

#include <lineup/internal/generate.h>

#include <QDir>
#include <QThreadPool>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lineup::test {
namespace {

double onAllCores(int count, const std::function<void(int)>& work) {
    return millisecondsFor([&] {
        QThreadPool pool;
        for (int i = 0; i < count; ++i)
            pool.start([&work, i] { work(i); });
    });
}

/// The least that running a test can cost: no folder, no limits and no look at the output.
void startBare(QByteArray program, const QByteArray& input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, input.constData(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, "/dev/null", O_WRONLY, 0);
    const std::array<char*, 2> words{program.data(), nullptr};
    pid_t child = 0;
    if (posix_spawn(&child, program.constData(), &files, nullptr, words.data(), environ) != 0)
        qFatal("Cannot start %s", program.constData());
    waitpid(child, nullptr, 0);
    posix_spawn_file_actions_destroy(&files);
}

double timeOfCli(const QStringList& words, int status) {
    return millisecondsFor([&] {
        if (const Outcome run = cli(words); run.status != status)
            qFatal("%s", (run.out + run.err.toUtf8()).constData());
    });
}

void compile(const QString& source) {
    if (runProgram("g++", {"-std=gnu++20", "-O2", "-o", source + ".exe", source}).status != 0)
        qFatal("Cannot compile %s", qPrintable(source));
    QFile::remove(source + ".exe");
}

/// From saving a source again, with the window open, until its plain build has a verdict on all 50 tests.
double resaveToVerdict(const QByteArray& source) {
    const User user;
    const QString path = writeFile(user.file("a.cpp"), source);
    const app::TestSession& session = user.workspace().testSession(Kind::Path);
    const auto waitFor = [](const std::function<bool()>& isDone) {
        while (!isDone())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    user.press("Ctrl+T");
    user.type(path + '\n');
    QList<double> times;
    for (int run = 0; run < 5; ++run) {
        waitFor([&] { return !session.isRunning(); });
        // The time that a student takes to edit, in which the header is precompiled.
        QTest::qWait(run == 0 ? 15'000 : 100);
        const QByteArray saved = source + "// " + QByteArray::number(run);
        times << millisecondsFor([&] {
            writeFile(path, saved);
            waitFor([&] {
                const app::StressOptions& options = session.report()->options;
                return options.source.bytes == saved && session.results() &&
                       session.results()->tests.size() >= options.listedCount();
            });
        });
    }
    return median(times);
}

} // namespace

void measureJudging() {
    constexpr int tests = 1000;
    constexpr int classSize = 30;
    const QTemporaryDir folder;
    const auto inputOf = [&](int test) { return folder.filePath(QString::number(test)); };
    Generator generator(Kind::Path, 1);
    for (int test = 0; test < tests; ++test)
        writeFile(inputOf(test), textOf(generator.next()).toUtf8());
    // With the header that most students start with.
    const QByteArray right =
        "#include <bits/stdc++.h>\n" + contentsOf(LINEUP_SOURCE_DIR "/resources/problems/path/solution.cpp");
    const QByteArray wrong = QByteArray(right).replace("across * along == 2", "across + along == 3");
    writeFile(folder.filePath("wrong.cpp"), wrong);

    std::array<QList<double>, 4> times;
    for (int run = 0; run < 5; ++run) {
        times[0] << timeOfCli({"stress", "--kind", "path", built("fixture-path")}, 0);
        times[1] << onAllCores(
            tests, [&](int test) { startBare(built("fixture-path").toUtf8(), inputOf(test).toUtf8()); });
        times[2] << timeOfCli({"stress", "--kind", "path", folder.filePath("wrong.cpp")}, 1);
        times[3] << millisecondsFor([&] { compile(folder.filePath("wrong.cpp")); });
    }
    report("stress, 1,000 tests", median(times[0]), "a bare loop", median(times[1]), "ms");
    report("stress, a wrong answer found and shrunk", median(times[2]), "one compile", median(times[3]),
           "ms");

    report("saving again, to the verdict on 50 tests", resaveToVerdict(right), "one compile",
           median(times[3]), "ms");

    const QTemporaryDir room;
    const auto sourceOf = [&](int pupil) { return room.filePath(QString::number(pupil) + ".cpp"); };
    for (int pupil = 0; pupil < classSize; ++pupil)
        writeFile(sourceOf(pupil), right);
    const double grading = timeOfCli({"grade", room.path()}, 0);
    report("grade, 30 right C++ programs", grading, "compiling them",
           onAllCores(classSize, [&](int pupil) { compile(sourceOf(pupil)); }), "ms");
}

} // namespace lineup::test
