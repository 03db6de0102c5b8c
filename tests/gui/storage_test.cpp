#include "gui/storage/copy_merge.h"
#include "support/computer.h"
#include "support/practice.h"

#include <QMessageBox>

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

/// The lock of the first window on this computer.
QString windowLock(const User& user) {
    return user.dataFolder() + "/inbox-" + QSysInfo::machineHostName() + "/lock";
}

/// Presses Ctrl+Q, and then a button of the question that comes up. Returns whether one did.
bool quitAndAnswer(const User& user, const QString& choice) {
    bool wasAsked = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!box)
            return;
        wasAsked = true;
        const QList<QAbstractButton*> buttons = box->buttons();
        QTest::mouseClick(*std::ranges::find(buttons, choice, &QAbstractButton::text), Qt::LeftButton);
    });
    watch.start(20);
    QTest::keyClick(user.window()->windowHandle(), Qt::Key_Q, Qt::ControlModifier);
    return wasAsked;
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
            VERIFY_CONTAINS(contentsOf(user.computerFile()), square);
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
        VERIFY_CONTAINS(contentsOf(user.computerFile()), "G V");
        QVERIFY(!QFile::exists(windowLock(user)));
#endif
    }

    void workSurvivesAKill() {
        User user;
        user.quit();
        QProcess process;
        prepareLaunch(process, user, writeFile(user.file("a.txt"), "G 1 G 2 G V"));
        process.start();
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(user.computerFile()).contains("G V"), 60'000);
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
        user.window()->showMinimized();
        QProcess process;
        prepareLaunch(process, user, writeFile(user.file("a.txt"), "G 1 G 2 G V"));
        process.start();
        QTRY_COMPARE_WITH_TIMEOUT(process.state(), QProcess::NotRunning, 60'000);
        QCOMPARE(process.exitCode(), 0);
        QTRY_COMPARE(user.text("answerText"), "Patrick");
        QTRY_VERIFY(!user.window()->isMinimized());
        user.activate();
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

    void aLockThatWasCutShortDelaysOnlyOneLaunch() {
        User user;
        user.quit();
        writeFile(windowLock(user), "");
        user.launch();
        VERIFY_CONTAINS(contentsOf(windowLock(user)), QByteArray::number(QCoreApplication::applicationPid()));
    }

    void quittingWithOnlyPracticeUnsavedAsksFirst_data() {
        QTest::addColumn<QString>("pupil");
        QTest::newRow("the guest") << "";
        QTest::newRow("a pupil") << "Anna";
    }

    void quittingWithOnlyPracticeUnsavedAsksFirst() {
        QFETCH(const QString, pupil);
        User user;
        user.workspace().roster().chooseOrAdd(pupil);
        user.workspace().trainer().startHomework(knightHomework(3));
        user.launch();
        const BlockedFolder blocked(user.dataFolder());
        solveRightly(user);
        QVERIFY(quitAndAnswer(user, "Cancel"));
        QVERIFY(user.window()->isVisible());
        user.activate();
        QVERIFY(quitAndAnswer(user, "Quit and lose it"));
        QVERIFY(!user.window()->isVisible());
    }

    void quittingWithOnlySettingsUnsavedDoesNotAsk() {
        const User user;
        const BlockedFolder blocked(user.dataFolder());
        user.choose("Dark");
        QVERIFY(!quitAndAnswer(user, "Cancel"));
        QVERIFY(!user.window()->isVisible());
    }

    void theCopyThatQuittingOffersHasAllOfTheWork() {
        User user;
        user.widen();
        const QString copy = user.file("stick.lineup");
        {
            const BlockedFolder blocked(user.dataFolder());
            user.clickSquares("a1");
            user.press("Ctrl+D");
            user.see("puzzleText")->setFocus();
            user.type("oops i9 ");
            for (const char* pupil : {"", "Boris", "Anna"}) {
                user.workspace().roster().chooseOrAdd(pupil);
                user.workspace().trainer().startHomework(knightHomework(3));
                solveRightly(user);
            }
            const QString offered =
                User::answerFileDialog(copy, [&] { QVERIFY(quitAndAnswer(user, "Save a copy…")); });
            QCOMPARE(offered, "Work on " + QSysInfo::machineHostName() + ".lineup");
            QVERIFY(!user.window()->isVisible());
            user.quit();
        }
        // Opening it twice doubles nothing.
        user.launch({copy});
        user.importFiles({copy});
        QCOMPARE(buttonText(user, "pupil"), "Anna");
        QCOMPARE(user.text("roundPosition"), "Puzzle 2 of 3");
        user.quit();
        Computer later(user.dataFolder(), QSysInfo::machineHostName());
        for (const char* pupil : {"", "Boris", "Anna"}) {
            QCOMPARE(later.attemptsOf(pupil), QStringList{"R.."});
            QCOMPARE(later.answersOf(pupil), 1);
        }
        QCOMPARE(later.titles(), QStringList{"Path 1"});
        VERIFY_CONTAINS(later.workspace.document(Kind::Path).draft().text(), "oops i9");
    }

    void aCopyFromTheWarningLetsTheUserQuit() {
        const User user;
        const BlockedFolder blocked(user.dataFolder());
        user.clickSquares("a1");
        QTRY_VERIFY_WITH_TIMEOUT(user.see("savingWarning"), 60'000);
        User::answerFileDialog(user.file("stick"), [&] { user.click("savingWarningRemedy"); });
        user.activate();
        QVERIFY(!quitAndAnswer(user, "Cancel"));
    }

    void aCopyBringsBackEvenAPupilWhoWasForgotten() {
        const QTemporaryDir folder;
        Computer computer(folder.path(), "a");
        computer.start(knightHomework(3), "Anna");
        computer.answerRightly();
        const app::WorkCopy copy = computer.store.copy();
        computer.roster.forget(computer.roster.current().id);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(openWorkCopy(computer.workspace, copy, "a"), QStringList{"Anna"});
        QCOMPARE(computer.names(), QStringList{"Anna"});
        QCOMPARE(computer.attemptsOf("Anna"), QStringList{"R.."});
    }

    void twoGuestsOfAnotherComputerStayTwo() {
        const QTemporaryDir folder;
        Computer computer(folder.path(), "a");
        for (const char* name : {"Anna", "Boris"}) {
            const QTemporaryDir elsewhere;
            Computer other(elsewhere.path(), "room-12");
            other.start(knightHomework(3), "");
            other.answerRightly();
            openWorkCopy(computer.workspace, other.store.copy(), "a");
            QVERIFY(computer.roster.rename(name));
        }
        QCOMPARE(computer.names(), (QStringList{"Anna", "Boris"}));
    }

    void anotherComputersGuestIsKeptApart() {
        User user;
        const QTemporaryDir elsewhere;
        Computer other(elsewhere.path(), "room-12");
        other.start(knightHomework(3), "");
        other.answerWrongly();
        user.workspace().trainer().startHomework(knightHomework(3));
        solveRightly(user);
        user.importFiles({writeFile(user.file("renamed.txt"), toFileBytes(other.store.copy()))});
        user.quit();
        const Computer later(user.dataFolder(), QSysInfo::machineHostName());
        QCOMPARE(later.attemptsOf(""), QStringList{"R.."});
        QCOMPARE(later.attemptsOf("Guest of room-12"), QStringList{"W.."});
    }
};

int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "--as-lineup") {
        const QApplication application(argc, argv);
        app::Application lineup({QApplication::arguments().at(2), QSysInfo::machineHostName()}, 1);
        return lineup.start(QApplication::arguments().mid(3)) ? QApplication::exec() : 0;
    }
    return runSuite<QApplication, StorageTest>(argc, argv);
}
#include "storage_test.moc"
