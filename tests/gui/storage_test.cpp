#include "support/user.h"

#ifdef Q_OS_LINUX
#include "support/full_disk.h"
#endif

using namespace lineup;
using namespace lineup::test;

namespace {

/// Has the real program use the user's folder.
void prepare(QProcess& process, const User& user) {
    QDir().mkpath(user.file("xdg"));
    QFile::link(user.dataFolder(), user.file("xdg/lineup"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", user.file("xdg"));
    process.setProcessEnvironment(environment);
    process.setProgram(built("lineup"));
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void everythingComesBackAfterARestart() {
        User user;
        user.clickSquares("g1");
        user.press("Ctrl+D");
        user.press("Ctrl+N");
        user.press("Ctrl+3");
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+End");
        user.type("x!");
        user.window()->resize(790, 560);
        user.activate();
        user.launch();
        QCOMPARE(user.text("puzzleText"), "G 2\nG 3\nY ....x!");
        QCOMPARE(user.text("answerText"), "David Paul Jack Alex");
        QVERIFY(user.see("textProblem"));
        QCOMPARE(user.window()->height(), 560);
        user.press("Ctrl+1");
        QCOMPARE(user.text("headline"), "No path yet");
        user.clickRow(0, "collectionList");
        QCOMPARE(user.text("puzzleText"), "4\ne2\ne4\ne5\ng7\ng1");
    }

    /// These files stand for what users have stored. Never edit them: add a folder for each new version.
    void versionOneOpensWhole() {
        User user;
        user.quit();
        for (const QString name : {"/work.json", "/collection.json"})
            writeFile(user.dataFolder() + name,
                      contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/saved-v1" + name));
        user.launch();
        QVERIFY(!user.see("storageWarning"));
        QCOMPARE(user.text("puzzleText"), "W 1\nB 2\nG");
        QCOMPARE(user.text("answerText"), "Patrick");
        QCOMPARE(user.rows("collectionList"), (QStringList{"Конь & <b>", "Sample"}));
        user.press("Ctrl+1");
        QCOMPARE(user.text("puzzleText"), "2\ng1\nf3\ne5");
        QVERIFY(user.see("update"));
    }

    void anUnusableFileIsSetAside_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("word");
        QTest::newRow("cut short") << QByteArray(R"({"version": 1, "puzzles": [)") << "damaged";
        QTest::newRow("empty") << QByteArray("") << "damaged";
        QTest::newRow("bad puzzle") << QByteArray(
                                           R"({"version": 1, "puzzles": [{"title": "a", "puzzle": "e9"}]})")
                                    << "damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 2})") << "newer";
    }

    void anUnusableFileIsSetAside() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, word);
        User user;
        user.quit();
        for (const QString name : {"/work.json", "/collection.json"})
            writeFile(user.dataFolder() + name, bytes);
        user.launch();
        QCOMPARE(user.text("storageWarning").count("set aside"), 2);
        user.press("Ctrl+D");
        user.quit();
        const QFileInfoList kept = QDir(user.dataFolder()).entryInfoList({"*-" + word + "-*"});
        QCOMPARE(kept.size(), 2);
        for (const QFileInfo& file : kept)
            QCOMPARE(contentsOf(file.filePath()), bytes);
    }

#ifdef Q_OS_LINUX
    void aFullDiskGivesOneWarningAndSavingResumes() {
        User user;
        user.clickSquares("a1");
        user.launch();
        const QByteArray saved = contentsOf(user.dataFolder() + "/work.json");
        {
            const FullDisk full;
            user.press("Ctrl+D");
            user.clickSquares("a2");
            QTRY_VERIFY(user.see("storageWarning"));
            user.clickSquares("a3");
            QTest::qWait(600);
        }
        QCOMPARE(user.text("storageWarning").count("cannot be saved"), 1);
        QCOMPARE(contentsOf(user.dataFolder() + "/work.json"), saved);
        user.launch();
        QCOMPARE(user.square("a3"), "a3, step 6");
        QCOMPARE(user.rows("collectionList").size(), 1);
    }

    void workSurvivesAKill() {
        User user;
        user.quit();
        QProcess process;
        prepare(process, user);
        process.setArguments({writeFile(user.file("a.txt"), "G 1 G 2 G V")});
        process.start();
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(user.dataFolder() + "/work.json").contains("G V"), 60'000);
        process.kill();
        QVERIFY(process.waitForFinished());
        user.launch();
        QCOMPARE(user.text("answerText"), "Patrick");
    }

    void aKillDuringSavingLeavesTheOldWork() {
        User user;
        user.clickSquares("a1");
        user.quit();
        // The system kills a process at the very byte at which a file passes its size limit.
        QProcess process;
        prepare(process, user);
        process.setChildProcessModifier([] {
            const rlimit size{20'000, 20'000};
            const rlimit none{0, 0};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &none);
            std::signal(SIGXFSZ, SIG_DFL);
        });
        process.setArguments({writeFile(user.file("long.txt"), QByteArray("a1 a2 a3 ").repeated(3000))});
        process.start();
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.exitCode(), SIGXFSZ);
        user.launch();
        QVERIFY(!user.see("storageWarning"));
        QCOMPARE(user.text("puzzleText"), "4\ne2\ne4\ne5\ng7\na1");
    }

    void aSecondLaunchHandsOverToTheFirst() {
        const User user;
        user.clickSquares("a1");
        QProcess process;
        prepare(process, user);
        process.setArguments({writeFile(user.file("a.txt"), "G 1 G 2 G V")});
        process.start();
        QTRY_COMPARE_WITH_TIMEOUT(process.state(), QProcess::NotRunning, 60'000);
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(user.text("answerText"), "Patrick");
        user.press("Ctrl+1");
        QCOMPARE(user.square("a1"), "a1, step 4");
    }

    void withNoDisplayTheProgramSaysWhatWorks() {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        process.setProcessEnvironment(environment);
        process.start(built("lineup"), {});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        VERIFY_CONTAINS(process.readAllStandardError(), "lineup-cli solve FILE");
    }
#endif

    void aWindowWithoutTheLockNeverWrites() {
        User user;
        user.clickSquares("a1");
        user.quit();
        const QByteArray saved = contentsOf(user.dataFolder() + "/work.json");
        QLockFile hungOwner(user.dataFolder() + "/lock");
        QVERIFY(hungOwner.tryLock());
        user.launch();
        hungOwner.unlock();
        user.clickSquares("a2");
        QTRY_VERIFY(user.see("storageWarning"));
        VERIFY_CONTAINS(user.text("storageWarning"), "another Lineup window");
        user.quit();
        QCOMPARE(contentsOf(user.dataFolder() + "/work.json"), saved);
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, StorageTest>(argc, argv);
}
#include "storage_test.moc"
