#include "support/user.h"

#include "gui/storage/merge.h"

#include <QJsonDocument>
#include <QSignalSpy>

#ifdef Q_OS_LINUX
#include "support/full_disk.h"
#endif

using namespace lineup;
using namespace lineup::test;

namespace {

/// Has another Lineup open the file, and use the user's folder. The real program runs where that folder can
/// be chosen, and elsewhere this suite's `main` stands in for it.
void prepareLaunch(QProcess& process, const User& user, const QString& file) {
    if (QSysInfo::kernelType() != "linux") {
        process.setProgram(QCoreApplication::applicationFilePath());
        process.setArguments({"--as-lineup", user.dataFolder(), file});
        return;
    }
    QDir().mkpath(user.file("xdg"));
    QFile::link(user.dataFolder(), user.file("xdg/lineup"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", user.file("xdg"));
    process.setProcessEnvironment(environment);
    process.setProgram(built("lineup"));
    process.setArguments({file});
}

void setAge(const QString& path, std::chrono::seconds age) {
    QFile file(path);
    const QDateTime time = QDateTime::currentDateTime().addSecs(-age.count());
    if (!file.open(QIODevice::ReadWrite) || !file.setFileTime(time, QFile::FileModificationTime))
        qFatal("Cannot date %s", qPrintable(path));
}

/// The lock of a window on another computer that is writing the saved work.
void lockFromAfar(const User& user, std::chrono::seconds age = std::chrono::seconds(0)) {
    setAge(writeFile(user.dataFolder() + "/work.json.lock",
                     "1\nlineup\nroom-12\nanother-machine\nanother-boot\n"),
           age);
}

/// The lock of the first window on this computer.
QString windowLock(const User& user) {
    return user.dataFolder() + "/inbox-" + QSysInfo::machineHostName() + "/lock";
}

/// Entries that differ only in their titles, with the ids 1, 2, and so on.
app::Entries entriesTitled(const QStringList& titles) {
    app::Entries entries;
    for (const QString& title : titles)
        entries << app::makeEntry(title, path("e2"), entries.size() + 1);
    return entries;
}

std::shared_ptr<const app::Entry> renamed(const app::Entry& entry, const QString& title) {
    return app::makeEntry(title, entry.puzzle, entry.id);
}

QStringList titlesOf(const app::Entries& entries) {
    QStringList titles;
    for (const auto& entry : entries)
        titles << entry->title;
    return titles;
}

QByteArray saved(const User& user, const QString& name) {
    return contentsOf(user.dataFolder() + '/' + name);
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void everythingComesBackAfterARestart() {
        User user;
        user.widen();
        user.clickSquares("g1");
        user.press("Ctrl+D");
        user.press("Ctrl+N");
        user.press("Ctrl+3");
        user.see("puzzleText")->setFocus();
        user.press("Ctrl+End");
        user.type("x!");
        user.window()->resize(1500, 560);
        user.activate();
        user.launch();
        QCOMPARE(user.text("puzzleText"), "G 2\nG 3\nY ....x!");
        QCOMPARE(user.rows().filter(", fits").size(), 4);
        QVERIFY(user.see("textProblem"));
        QCOMPARE(user.window()->height(), 560);
        user.press("Ctrl+1");
        QCOMPARE(user.text("headline"), "No path yet");
        user.clickRowNamed("Path 1", "collectionList");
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
        user.widen();
        QVERIFY(!user.see("storageWarning"));
        QCOMPARE(user.text("puzzleText"), "W 1\nB 2\nG");
        VERIFY_CONTAINS(user.rows().filter(", fits").join(';'), "Patrick");
        QCOMPARE(user.rows("collectionList"), (QStringList{"Конь & <b>", "Sample"}));
        user.press("Ctrl+1");
        QCOMPARE(user.text("puzzleText"), "2\ng1\nf3\ne5");
        QVERIFY(user.see("update"));
    }

    void savedProgressOpensWhole() {
        const QByteArray bytes =
            contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/saved-v1/work-with-practice.json");
        auto work = std::get<app::SavedWork>(app::decodeWork(bytes));
        app::Settings settings;
        loadSettings(settings, work.settings);
        work.settings = toJson(settings);
        QCOMPARE(app::toJson(std::get<app::SavedWork>(app::decodeWork(app::encode(work))).pupils),
                 app::toJson(work.pupils));
        QCOMPARE(work.pupils.size(), 1);
        const app::Progress& pupil = work.pupils.front();
        const app::KindProgress& paths = pupil.byKind[Kind::Path];
        QCOMPARE(pupil.name, "Оля");
        QCOMPARE(paths.level, Level::Hard);
        QCOMPARE(paths.played, 12);
        QCOMPARE(paths.right, 9);
        QCOMPARE(paths.made.size(), 1);
        QVERIFY(paths.attempt == Puzzle(path("e2")));
        QCOMPARE(paths.weaknesses.at(candidateNamed(Kind::Path, "knight").value()), 2);
        QCOMPARE(paths.rounds[Level::Hard].value().finished, QDate(2026, 12, 25));
        const app::Round& homework = pupil.homeworkAndRetries.front();
        QVERIFY(homework.tasks.front().isRight());
        QVERIFY(!homework.isPutAside);
        QCOMPARE(namesIn(homework.task().ticks), "Patrick");
        QCOMPARE(settings.testSetups[Kind::Path].get().limits.value().megabytes, 64);
        const QByteArray damaged = QByteArray(bytes).replace("\"knight\"", "\"horse\"");
        QVERIFY(std::holds_alternative<app::LoadError>(app::decodeWork(damaged)));

        const auto oldest =
            app::decodeWork(contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/saved-v1/work.json"));
        loadSettings(settings, std::get<app::SavedWork>(oldest).settings);
        QCOMPARE(settings.testSetups[Kind::Dice].get().program, "a.cpp");
    }

    void versionTwoOpensWhole() {
        const QByteArray bytes = contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/saved-v2/work.json");
        const auto work = std::get<app::SavedWork>(app::decodeWork(bytes));
        QCOMPARE_GE(work.pupils.size(), 3);
        QCOMPARE(app::encode(work), bytes);
    }

    /// Version 1 asked about the queen at Easy too, and no ticks meant that nobody fits.
    void anOldEasyRoundKeepsItsMarks() {
        const auto pupils =
            app::pupilsIn(QJsonDocument::fromJson(R"([{"highlights": {"level": "easy", "round": {"tasks": [
            {"puzzle": "Highlights: a2 b1 b2", "state": "checked", "ticks": ["king", "queen"]},
            {"puzzle": "Highlights: a1 h7 d2 c8", "state": "checked"}]}}}])")
                              .array());
        const app::Round round = pupils.value().front().byKind[Kind::Highlights].rounds[Level::Easy].value();
        QCOMPARE(round.rightCount(), 2);
        QVERIFY(round.tasks.back().ticksNobody);
    }

    void anUnusableFileIsSetAside_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("word");
        QTest::newRow("cut short") << QByteArray(R"({"version": 1, "puzzles": [)") << "damaged";
        QTest::newRow("empty") << QByteArray("") << "damaged";
        QTest::newRow("bad puzzle") << QByteArray(
                                           R"({"version": 1, "puzzles": [{"title": "a", "puzzle": "e9"}]})")
                                    << "damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 3})") << "newer";
    }

    void anUnusableFileIsSetAside() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, word);
        User user;
        user.quit();
        for (const QString name : {"/work.json", "/collection.json"})
            writeFile(user.dataFolder() + name, bytes);
        user.launch();
        QCOMPARE(user.text("storageWarning").count("was renamed"), 2);
        user.press("Ctrl+D");
        user.quit();
        const QFileInfoList kept = QDir(user.dataFolder()).entryInfoList({"*-" + word + "-*"});
        QCOMPARE(kept.size(), 2);
        for (const QFileInfo& file : kept)
            QCOMPARE(contentsOf(file.filePath()), bytes);
    }

    void aFullDiskIsShownForJustAsLongAsItLasts() {
#ifndef Q_OS_LINUX
        QSKIP("This system has no limit on file size to stand in for a full disk.");
#else
        User user;
        for (const char* square : {"a1", "a2"}) {
            {
                const FullDisk full;
                user.press("Ctrl+D");
                user.clickSquares(square);
                QTRY_VERIFY(user.see("savingWarning"));
                user.choose("Русский");
                VERIFY_CONTAINS(user.text("savingWarning"), "Не удаётся сохранить");
                user.choose("English");
            }
            QTRY_VERIFY_WITH_TIMEOUT(!user.see("savingWarning"), 60'000);
            VERIFY_CONTAINS(saved(user, "work.json"), square);
        }
        user.launch();
        QCOMPARE(user.rows("collectionList").size(), 2);
#endif
    }

    void aStopSignalSavesAndUnlocks_data() {
        QTest::addColumn<int>("number");
#ifdef Q_OS_LINUX
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGINT") << SIGINT;
#endif
    }

    void aStopSignalSavesAndUnlocks() {
#ifndef Q_OS_LINUX
        QSKIP("This system has no signals that ask a program to stop.");
#else
        QFETCH(const int, number);
        User user;
        user.quit();
        QProcess process;
        prepareLaunch(process, user, writeFile(user.file("a.txt"), "G 1 G 2 G V"));
        process.start();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(windowLock(user)), 60'000);
        ::kill(static_cast<pid_t>(process.processId()), number);
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        VERIFY_CONTAINS(saved(user, "work.json"), "G V");
        QVERIFY(!QFile::exists(windowLock(user)));
#endif
    }

    void workSurvivesAKill() {
        User user;
        user.quit();
        QProcess process;
        prepareLaunch(process, user, writeFile(user.file("a.txt"), "G 1 G 2 G V"));
        process.start();
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(user.dataFolder() + "/work.json").contains("G V"), 60'000);
        process.kill();
        QVERIFY(process.waitForFinished());
        user.launch();
        QCOMPARE(user.text("answerText"), "Patrick");
    }

    void aKillDuringSavingLeavesTheOldWork() {
#ifndef Q_OS_LINUX
        QSKIP("This system has no limit on file size to kill a program in the middle of a write.");
#else
        User user;
        user.clickSquares("a1");
        user.quit();
        // The system kills a process at the very byte at which a file passes its size limit.
        QProcess process;
        prepareLaunch(process, user,
                      writeFile(user.file("long.txt"), QByteArray("a1 a2 a3 ").repeated(3000)));
        process.setChildProcessModifier([] {
            const rlimit size{20'000, 20'000};
            const rlimit none{0, 0};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &none);
            std::signal(SIGXFSZ, SIG_DFL);
        });
        process.start();
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.exitCode(), SIGXFSZ);
        user.launch();
        QVERIFY(!user.see("storageWarning"));
        QCOMPARE(user.text("puzzleText"), "4\ne2\ne4\ne5\ng7\na1");
#endif
    }

    void aSecondLaunchHandsOverToTheFirst() {
        const User user;
        user.clickSquares("a1");
        QProcess process;
        prepareLaunch(process, user, writeFile(user.file("a.txt"), "G 1 G 2 G V"));
        process.start();
        QTRY_COMPARE_WITH_TIMEOUT(process.state(), QProcess::NotRunning, 60'000);
        QCOMPARE(process.exitCode(), 0);
        QTRY_COMPARE(user.text("answerText"), "Patrick");
        user.press("Ctrl+1");
        QCOMPARE(user.square("a1"), "a1, step 4");
    }

    void withNoDisplayTheProgramSaysWhatWorks() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("This system has no variable that takes the display away.");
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

    void savingWaitsForAnotherComputersWriteButNotForADeadOne() {
        const User user;
        lockFromAfar(user);
        user.clickSquares("a1");
        QTRY_VERIFY_WITH_TIMEOUT(user.see("savingWarning"), 60'000);
        QVERIFY(!saved(user, "work.json").contains("a1"));
        lockFromAfar(user, std::chrono::minutes(2));
        QTRY_VERIFY_WITH_TIMEOUT(!user.see("savingWarning"), 60'000);
        VERIFY_CONTAINS(saved(user, "work.json"), "a1");
    }

    void twoWindowsOnOneFolderBothSave() {
        User user;
        {
            app::Workspace other(2);
            app::Store store(user.dataFolder(), other);
            store.open();
            other.collection().append({app::makeEntry("First", path("e2"))});
            other.document(Kind::Dice).open(samples(Kind::Dice).at(2), {});
            user.clickSquares("a1");
            user.press("Ctrl+D");
            store.flush();
            QVERIFY(!store.error());
            user.quit();
            other.collection().append({app::makeEntry("Second", path("e2"))});
            store.flush();
        }
        user.launch();
        QStringList titles = user.rows("collectionList");
        titles.sort();
        QCOMPARE(titles, (QStringList{"First", "Path 1", "Second"}));
        QCOMPARE(user.square("a1"), "a1, step 4");
        QVERIFY(user.workspace().document(Kind::Dice).puzzle() == samples(Kind::Dice).at(2));
    }

    void twoWindowsKeepEachOthersPupils() {
        const QTemporaryDir folder;
        app::Workspace anna(1);
        app::Workspace bob(2);
        app::Store annas(folder.path(), anna);
        app::Store bobs(folder.path(), bob);
        annas.open();
        bobs.open();
        const app::Round homework = app::Round::of(entriesTitled({"A", "B"}));
        anna.startHomework(homework, "Anna");
        bob.startHomework(homework, "Bob");
        bobs.flush();
        annas.flush();
        bob.settings().flipped.set(true);
        bobs.flush();
        QCOMPARE(bob.trainer().progress().name, "Bob");
        for (const char* name : {"Anna", "Bob"})
            QCOMPARE(contentsOf(folder.filePath("work.json")).count(name), 1);
    }

    void aNameThatVersionOneSavedWithSpacesCanBeChosen() {
        QVERIFY(app::pupilsIn({QJsonObject{{"name", " Anna  K "}}}).value().front().isCalled("Anna K"));
    }

    void aWindowWaitsWhileAnotherKeepsSavingAndMergesWhenItQuits() {
        User user;
        app::Workspace other(2);
        app::Store store(user.dataFolder(), other);
        store.open();
        const auto saveInOther = [&](int sample) {
            other.document(Kind::Dice).open(samples(Kind::Dice).at(sample), {});
            store.flush();
        };
        saveInOther(1);
        user.clickSquares("a1");
        QTRY_VERIFY(saved(user, "work.json").contains("a1"));
        saveInOther(2);
        user.clickSquares("a2");
        QTRY_VERIFY(user.see("savingWarning"));
        QVERIFY(!saved(user, "work.json").contains("a2"));
        user.quit();
        QVERIFY(saved(user, "work.json").contains("a2"));
        QVERIFY(saved(user, "work.json").contains("G V"));
    }

    void aLockThatWasCutShortDelaysOnlyOneLaunch() {
        User user;
        user.quit();
        writeFile(windowLock(user), "");
        user.launch();
        VERIFY_CONTAINS(contentsOf(windowLock(user)), QByteArray::number(QCoreApplication::applicationPid()));
    }

    void quittingWithUnsavedWorkOffersToExportIt() {
        const User user;
        lockFromAfar(user);
        user.clickSquares("a1");
        user.see("puzzleText")->setFocus();
        user.type("oops i9 ");
        User::answerFileDialog(user.file("rescue.txt"), [&] {
            QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return); });
            QVERIFY(user.window()->close());
            user.window()->show();
        });
        const auto readings = readAll(contentsOf(user.file("rescue.txt")).toStdString());
        QCOMPARE(readings.size(), 3);
        QVERIFY(readings[0].puzzle == Puzzle(path("e2 e4 e5 g7 a1")));
        VERIFY_CONTAINS(contentsOf(user.file("rescue.txt")), "oops");
    }

    void whatAnotherWindowSavedIsNeverOverwritten() {
        User user;
        const app::SavedWork theirs{
            PerKind<app::Draft>([](Kind kind) { return app::Draft{samples(kind).at(2)}; })};
        writeFile(user.dataFolder() + "/work.json", encode(theirs));
        writeFile(user.dataFolder() + "/collection.json", encode(entriesTitled({"A", "B", "C", "D", "E"})));
        user.clickSquares("a1");
        user.press("Ctrl+D");
        QTRY_COMPARE(user.rows("collectionList").join(' '), "A B C D E Path 1 From another window");
        user.press("Ctrl+Z");
        user.launch();
        QCOMPARE(user.rows("collectionList").mid(0, 6).join(' '), "A B C D E Path 1");
        QCOMPARE(user.square("a1"), "a1, step 4");
        user.press("Ctrl+3");
        user.widen();
        QCOMPARE(user.text("answerText"), "Patrick");
    }

    void collectionsMerge_data() {
        using app::Entries;
        QTest::addColumn<Entries>("ours");
        QTest::addColumn<Entries>("theirs");
        QTest::addColumn<QStringList>("result");
        const Entries all = entriesTitled({"A", "B", "C", "D"});
        const auto& a = all.at(0);
        const auto& b = all.at(1);
        const auto& c = all.at(2);
        const auto& d = all.at(3);
        const auto ourA = renamed(*a, "our A");
        const auto theirA = renamed(*a, "their A");
        const auto theirB = renamed(*b, "their B");
        QTest::newRow("both add") << Entries{a, b, c} << Entries{a, b, d} << QStringList{"A", "B", "D", "C"};
        QTest::newRow("both remove") << Entries{a} << Entries{b} << QStringList();
        QTest::newRow("each changes another")
            << Entries{ourA, b} << Entries{a, theirB} << QStringList{"our A", "their B"};
        QTest::newRow("both change one")
            << Entries{ourA, b} << Entries{theirA, b} << QStringList{"their A", "B", "our A"};
        QTest::newRow("each removes what the other changed")
            << Entries{ourA} << Entries{theirB} << QStringList{"their B", "our A"};
        QTest::newRow("only we reorder") << Entries{b, a} << Entries{a, b} << QStringList{"B", "A"};
    }

    void collectionsMerge() {
        QFETCH(const app::Entries, ours);
        QFETCH(const app::Entries, theirs);
        const app::Entries base = entriesTitled({"A", "B"});
        QTEST(titlesOf(merged(base, ours, theirs)), "result");
    }
};

int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "--as-lineup") {
        const QApplication application(argc, argv);
        app::Application lineup(QApplication::arguments().at(2), 1);
        return lineup.start(QApplication::arguments().mid(3)) ? QApplication::exec() : 0;
    }
    return runSuite<QApplication, StorageTest>(argc, argv);
}
#include "storage_test.moc"
