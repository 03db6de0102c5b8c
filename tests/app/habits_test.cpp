#include "support/contest.h"
#include "support/programs.h"

using namespace lineup::test;

namespace {

QString lineOf(const QString& suffix, const char* part) {
    const QByteArray source = rightIn(suffix);
    return QString::number(source.left(source.indexOf(part)).count('\n') + 1);
}

} // namespace

/// Programs as students write them.
class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLanguageRunsAndNamesTheLine_data() {
        QTest::addColumn<QString>("crash");
        for (const char* suffix : {"c", "py", "pas", "java", "kt", "cs", "go", "rs"})
            QTest::newRow(suffix) << "an index is out of range";
        QTest::newRow("js") << "TypeError";
    }

    void everyLanguageRunsAndNamesTheLine() {
        QFETCH(const QString, crash);
        const QString suffix = QTest::currentDataTag();
        const QString path = writeFile(m_folder.filePath("7Б Иванов $(x) {out}." + suffix), rightIn(suffix));
        NEEDS_TOOL(toolFor(path));
        const QJsonObject right = stress({path});
        QVERIFY2(right["verdict"] == "passed", QJsonDocument(right).toJson());
        QVERIFY(right["megabytes"].toInt() > 0);

        const QString line = lineOf(suffix, "i + 1");
        writeFile(path, edited(suffix, "i + 1", "i + 9000000"));
        // On Windows that place is inside the large stack, and MinGW's checks would name no line.
        if (!onWindows || suffix != "c")
            VERIFY_CONTAINS(stress({path})["message"].toString(), "Crash on line " + line + ": " + crash);
        writeFile(path, edited(suffix, "i + 1", "i + / 1"));
        const QJsonObject broken = stress({path});
        QCOMPARE(broken["verdict"], "compile-error");
        QVERIFY(!broken.contains("input"));
        VERIFY_CONTAINS(broken["message"].toString(), "Compile error on line " + line + ": ");
        QCOMPARE(QDir(m_folder.path()).entryList({"__pycache__", "*.o", "*.class"}), QStringList());
    }

    void aHabitGetsItsVerdict_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* file, const QByteArray& source, const char* verdict,
                            const char* advice) { QTest::newRow(file) << source << verdict << advice; };
        const QByteArray script = rightIn("py");
        // MinGW's checks stop the program with no message.
        const char* trap = "Crash: it does something that the language leaves undefined";
        row("files.c",
            startingWith(R"(freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);)"),
            "passed", "input.txt and output.txt. Some judges forbid");
        row("capitals.pas",
            edited(
                "pas", "readln(n);",
                "assign(input, 'INPUT.TXT'); reset(input); assign(output, 'OUTPUT.TXT'); rewrite(output); readln(n);"),
            "passed", "INPUT.TXT and OUTPUT.TXT");
        row("named.py",
            "import sys\ntask = 'chess'\nsys.stdin = open(task + '.in')\n"
            "sys.stdout = open(task + '.out', 'w')\n" +
                script,
            "passed", "chess.in and chess.out");
        row("wrong-in-files.py",
            "import sys\nsys.stdin = open('input.txt')\n" + edited("py", "x * y == 0,", "False,"),
            "wrong-answer", "“rook” is missing");
        row("sized-read.py", "import os\nassert os.fstat(0).st_size > 0\n" + script, "passed", "No failure");
        row("scratch.py", "open('tmp.txt', 'x').close()\n" + script, "passed", "No failure");
        row("deep.c", startingWith("volatile char big[100 << 20]; big[0] = 1;"), "passed", "No failure");
        row("leak.c", startingWith("void* volatile lost = malloc(99); lost = 0;"), "passed", "No failure");
        row("older.cpp", startingWith("int concept = 0;"), "passed", "No failure");
        row("short-array.c", edited("c", "s[1001]", "s[1000]"), "crash",
            onWindows ? trap : "Crash on line 10: an index is out of range");
        row("short-array.cpp",
            "#include <iostream>\n" +
                edited("c", "s[1001]", "s[1000]").replace(R"(scanf("%s", s[k]))", "std::cin >> s[k]"),
            "crash", onWindows ? trap : "Crash on line 11: an index is out of range");
        row("short-array.pas", edited("pas", "0..1000", "0..999"), "crash",
            "Crash on line 9: an index is out of range");
        row("overflow.c", startingWith("volatile int big = 1 << 30; big *= 4;"), "crash", "only by luck");
        row("null.c", startingWith("*(volatile int*)0 = 1;"), "crash",
            onWindows ? "Crash: a bad memory access" : "Crash on line 7: a bad memory access");
        row("zero.c", startingWith("volatile int zero = 0, nine = 9; n = nine / zero;"), "crash",
            "a division by zero");
        row("greedy.py", "table = b'x' * (600 << 20)\n" + script, "memory-limit", "more than 256 MB");
        row("prompt.py", edited("py", "int(input())", "int(input('Enter n: '))"), "malformed",
            "a prompt or a debug line");
        row("pause.c", startingWith(R"(if (0) system("PAUSE"); puts("Press any key . . . ");)"), "malformed",
            "Remove system(\"pause\")");
        row("silent-pause.c", startingWith(R"(if (0) system("pause"); puts("n = ?");)"), "malformed",
            "a prompt or a debug line");
        row("cyrillic.py", edited("py", "rook", "rооk"), "malformed", "“о” in it is Cyrillic");
        row("capital.py", edited("py", "rook", "Rook"), "malformed", "exactly as “rook”");
        row("ansi.py", "import sys\nsys.stdout.buffer.write('ладья'.encode('cp1251'))", "malformed",
            "“\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD” is not one of the names");
        row("syntax.py", "print 1", "compile-error", "SyntaxError");
        row("once.py",
            "import os\nif not os.path.exists(__file__ + 'x'):\n    open(__file__ + 'x', 'w')\n    exit()\n" +
                script,
            "wrong-answer", "unpredictable");
    }

    void aHabitGetsItsVerdict() {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, verdict);
        QFETCH(const QString, advice);
        const QString path = writeFile(m_folder.filePath(QTest::currentDataTag()), source);
        NEEDS_TOOL(toolFor(path));
        const QJsonObject result = stress({path}, path.contains("short-array") ? 60 : 8);
        VERIFY_CONTAINS(result["message"].toString(), advice);
        QCOMPARE(result["verdict"].toString(), verdict);
        QCOMPARE(result["message"].toString().contains("input.txt"), source.contains("input.txt"));
    }

    void aCommandMayUseFilesToo() {
        NEEDS_TOOL(python);
        const QString script = writeFile(m_folder.filePath("by-command.py"),
                                         "import sys\nsys.stdin = open('input.txt')\n" + rightIn("py"));
        QCOMPARE(stress({python, script})["verdict"], "passed");
        QVERIFY(!QFile::exists("input.txt"));
    }

    void aSolutionToAnotherPuzzleIsRecognised() {
        NEEDS_TOOL(python);
        const QString right = writeFile(m_folder.filePath("other.py"), rightIn("py"));
        for (const char* kind : {"dice", "highlights"})
            VERIFY_CONTAINS(cli({"stress", "--kind", kind, right}).err, "another puzzle, “Path”");
        const QString prompting =
            writeFile(m_folder.filePath("prompting.py"), "print('king queen rook bishop knight?')");
        QVERIFY(!cli({"stress", "--kind", "highlights", prompting}).err.contains("another puzzle"));
        const QString broken = writeFile(m_folder.filePath("broken.py"), "exit(1)\n" + rightIn("py"));
        QVERIFY(!cli({"stress", "--kind", "path", broken}).err.contains("another puzzle"));
    }

    void aLongInputIsFoldedButSavedWhole() {
        NEEDS_TOOL(python);
        const QString source = writeFile(m_folder.filePath("long.py"), rightIn("py") + "assert len(s) < 900");
        const Outcome run = cli({"stress", "--kind", "path", "--save", m_folder.filePath("long.in"), source});
        VERIFY_CONTAINS(run.out, "more lines …");
        QVERIFY(run.out.count('\n') < 50);
        QVERIFY(contentsOf(m_folder.filePath("long.in")).count('\n') >= 900);
    }

    void aMissingCompilerIsNamed() {
        const QString source = writeFile(m_folder.filePath("a.pas"), rightIn("pas"));
        const auto noPath = withVariable("PATH", m_folder.filePath("nowhere"));
        const auto noDrive = withVariable("SystemDrive", m_folder.filePath("nowhere"));
        const Outcome run = cli({"stress", "--kind", "path", source});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "needs fpc");
        VERIFY_CONTAINS(run.err, QSysInfo::kernelType() == "linux" ? "apt install fp-compiler"
                                                                   : "Install Free Pascal");
    }

    void javaComesFromBesideItsCompiler() {
        NEEDS_TOOL("javac");
        const QTemporaryDir other;
        handInBuilt(other.filePath("java"), "fixture-unruly");
        const auto path =
            withVariable("PATH", other.path() + QDir::listSeparator() + qEnvironmentVariable("PATH"));
        QCOMPARE(stress({writeFile(m_folder.filePath("a.java"), rightIn("java"))}, 2)["verdict"], "passed");
    }

    void noFolderNeedsANameInAscii_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("cpp") << QByteArray("#include \"helper.h\"\n");
        QTest::newRow("java") << QByteArray();
        QTest::newRow("py") << QByteArray();
    }

    void noFolderNeedsANameInAscii() {
        QFETCH(const QByteArray, start);
        const QString suffix = QTest::currentDataTag();
        const QString source = handIn(m_folder.filePath("work/Задача 1." + suffix),
                                      start + rightIn(suffix == "cpp" ? "c" : suffix));
        NEEDS_TOOL(toolFor(source));
        writeFile(m_folder.filePath("work/helper.h"), "");
        QDir(m_folder.path()).mkdir("Иван Петров 李");
        const auto temporary =
            withVariable(onWindows ? "TMP" : "TMPDIR", m_folder.filePath("Иван Петров 李"));
        const QJsonObject result = stress({source}, 2);
        QVERIFY2(result["verdict"] == "passed", QJsonDocument(result).toJson());
    }

    void aDialectThatTheCompilerLacksIsNotBlamed() {
        NEEDS_TOOL("g++");
        // On Windows this needs an old compiler. Elsewhere a script makes the compiler seem old.
        const QTemporaryDir bin;
        const QByteArray script =
            "#!/bin/sh\ncase $* in *++2*) echo \"error: unrecognized option '-std=gnu++20'\"; exit 1; esac\nexec '" +
            QStandardPaths::findExecutable("g++").toUtf8() + "' \"$@\"\n";
        QFile::setPermissions(writeFile(bin.filePath("g++"), script), QFile::ReadOwner | QFile::ExeOwner);
        const auto path =
            withVariable("PATH", bin.path() + QDir::listSeparator() + qEnvironmentVariable("PATH"));
        const QString source =
            writeFile(m_folder.filePath("link.cpp"), "void absent(); int main() { absent(); }");
        VERIFY_CONTAINS(stress({source})["message"].toString(), "nothing defines absent");
    }

    void aPassSaysWhichChecksRan() {
        NEEDS_TOOL("gcc");
        const auto summaryOf = [&](const QByteArray& source) {
            return cli({"stress", "--kind", "path", "--count", "2",
                        writeFile(m_folder.filePath("a.c"), source)})
                .err;
        };
        const QString checks = onWindows ? "(traps for undefined behaviour)" : "(sanitizers)";
        VERIFY_CONTAINS(summaryOf(rightIn("c")), checks + " found no hidden errors");
        VERIFY_CONTAINS(summaryOf("#ifndef __OPTIMIZE__\n#error\n#endif\n" + rightIn("c")),
                        checks + " did not finish");
    }

    /// Apple's compiler is Clang with that library.
    void theWholeLibraryCanBeIncludedWithLibcxx() {
        NEEDS_TOOL("clang++-22");
        const QString source = writeFile(
            m_folder.filePath("apple.cpp"),
            "#include <bits/stdc++.h>\nstatic_assert(_LIBCPP_VERSION > 0);\nstd::map<int, std::string> unused;\n" +
                rightIn("c"));
        if (runProgram("clang++-22", {"-stdlib=libc++", "-fsyntax-only", "-xc++", "-"}, "#include <map>")
                .status != 0)
            QSKIP("libc++ is not installed.");
        const QTemporaryDir bin;
        QFile::setPermissions(
            writeFile(bin.filePath("g++"), "#!/bin/sh\nexec clang++-22 -stdlib=libc++ \"$@\"\n"),
            QFile::ReadOwner | QFile::ExeOwner);
        const auto path = withVariable("PATH", bin.path() + ':' + qEnvironmentVariable("PATH"));
        const QJsonObject result = stress({source}, 2);
        QVERIFY2(result["verdict"] == "passed", QJsonDocument(result).toJson());
    }

    void anInterpreterThatDoesNotRunIsPassedOver() {
        NEEDS_TOOL(python);
        // This program prints no path, like the stub that Windows has in place of Python.
        const QTemporaryDir bin;
        handInBuilt(bin.filePath(onWindows ? "py" : "python3"), "fixture-unruly");
        if (!onWindows)
            QFile::link(runProgram(python, {"-c", "import sys; print(sys.executable, end='')"}).out,
                        bin.filePath("python"));
        const auto path =
            withVariable("PATH", bin.path() + QDir::listSeparator() + qEnvironmentVariable("PATH"));
        QCOMPARE(stress({writeFile(m_folder.filePath("stub.py"), rightIn("py"))}, 2)["verdict"], "passed");
    }

    void severalSourcesAreRefused() {
        const QString folder = LINEUP_SOURCE_DIR "/tests/fixtures/languages/";
        for (const QStringList& words : {QStringList{folder + "right.c", folder + "right.py"}, {folder}}) {
            const Outcome run = cli(QStringList{"stress", "--kind", "path", "--"} + words);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "lineup-cli grade");
        }
    }

private:
    QTemporaryDir m_folder;
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, HabitsTest>(argc, argv);
}
#include "habits_test.moc"
