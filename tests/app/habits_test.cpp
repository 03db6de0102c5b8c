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
        if (!canBuild(path))
            QSKIP("Its compiler is not installed.");
        const QJsonObject right = stress({path});
        QVERIFY2(right["verdict"] == "passed", QJsonDocument(right).toJson());
        QVERIFY(right["megabytes"].toInt() > 0);

        const QString line = lineOf(suffix, "i + 1");
        writeFile(path, edited(suffix, "i + 1", "i + 9000000"));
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
        const QByteArray python = rightIn("py");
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
                python,
            "passed", "chess.in and chess.out");
        row("wrong-in-files.py",
            "import sys\nsys.stdin = open('input.txt')\n" + edited("py", "x * y == 0,", "False,"),
            "wrong-answer", "“rook” is missing");
        row("sized-read.py", "import os\nassert os.fstat(0).st_size > 0\n" + python, "passed", "No failure");
        row("scratch.py", "open('tmp.txt', 'x').close()\n" + python, "passed", "No failure");
        row("deep.c", startingWith("volatile char big[100 << 20]; big[0] = 1;"), "passed", "No failure");
        row("leak.c", startingWith("void* volatile lost = malloc(99); lost = 0;"), "passed", "No failure");
        row("older.cpp", startingWith("int concept = 0;"), "passed", "No failure");
        row("short-array.c", edited("c", "s[1001]", "s[1000]"), "crash",
            "Crash on line 10: an index is out of range");
        row("short-array.cpp",
            "#include <iostream>\n" +
                edited("c", "s[1001]", "s[1000]").replace(R"(scanf("%s", s[k]))", "std::cin >> s[k]"),
            "crash", "Crash on line 11: an index is out of range");
        row("short-array.pas", edited("pas", "0..1000", "0..999"), "crash",
            "Crash on line 9: an index is out of range");
        row("overflow.c", startingWith("volatile int big = 1 << 30; big *= 4;"), "crash", "only by luck");
        row("null.c", startingWith("*(volatile int*)0 = 1;"), "crash",
            "Crash on line 7: a bad memory access");
        row("greedy.py", "table = b'x' * (600 << 20)\n" + python, "memory-limit", "more than 256 MB");
        row("prompt.py", edited("py", "int(input())", "int(input('Enter n: '))"), "malformed",
            "a prompt or a debug line");
        row("cyrillic.py", edited("py", "rook", "rооk"), "malformed", "“о” in it is Cyrillic");
        row("capital.py", edited("py", "rook", "Rook"), "malformed", "exactly as “rook”");
        row("ansi.py", "import sys\nsys.stdout.buffer.write('ладья'.encode('cp1251'))", "malformed",
            "“\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD” is not one of the names");
        row("syntax.py", "print 1", "compile-error", "SyntaxError");
        row("once.py",
            "import os\nif not os.path.exists(__file__ + 'x'):\n    open(__file__ + 'x', 'w')\n    exit()\n" +
                python,
            "wrong-answer", "unpredictable");
    }

    void aHabitGetsItsVerdict() {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, verdict);
        QFETCH(const QString, advice);
        const QString path = writeFile(m_folder.filePath(QTest::currentDataTag()), source);
        if (!canBuild(path))
            QSKIP("Its compiler is not installed.");
        const QJsonObject result = stress({path}, path.contains("short-array") ? 60 : 8);
        VERIFY_CONTAINS(result["message"].toString(), advice);
        QCOMPARE(result["verdict"].toString(), verdict);
        QCOMPARE(result["message"].toString().contains("input.txt"), source.contains("input.txt"));
    }

    void aCommandMayUseFilesToo() {
        const QString script = writeFile(m_folder.filePath("by-command.py"),
                                         "import sys\nsys.stdin = open('input.txt')\n" + rightIn("py"));
        QCOMPARE(stress({"python3", script})["verdict"], "passed");
        QVERIFY(!QFile::exists("input.txt"));
    }

    void aLongInputIsFoldedButSavedWhole() {
        const QString source = writeFile(m_folder.filePath("long.py"), rightIn("py") + "assert len(s) < 900");
        const Outcome run = cli({"stress", "--kind", "path", "--save", m_folder.filePath("long.in"), source});
        VERIFY_CONTAINS(run.out, "more lines …");
        QVERIFY(run.out.count('\n') < 50);
        QVERIFY(contentsOf(m_folder.filePath("long.in")).count('\n') >= 900);
    }

    void aMissingCompilerIsNamed() {
        const QString source = writeFile(m_folder.filePath("a.pas"), rightIn("pas"));
        const Outcome run =
            runProgram("env", {"PATH=/nowhere", built("lineup-cli"), "stress", "--kind", "path", source});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "needs fpc");
        VERIFY_CONTAINS(run.err, "apt install fp-compiler");
    }

    void anInterpreterThatDoesNotRunIsPassedOver() {
        const QTemporaryDir bin;
        const QString real = runProgram("python3", {"-c", "import sys; print(sys.executable, end='')"}).out;
        QFile::link(real, bin.filePath("python"));
        QFile::setPermissions(writeFile(bin.filePath("python3"), "#!/bin/sh\nexit 49\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const QString source = writeFile(m_folder.filePath("stub.py"), rightIn("py"));
        QCOMPARE(runProgram("env", {"PATH=" + bin.path(), built("lineup-cli"), "stress", "--kind", "path",
                                    "--count", "2", source})
                     .status,
                 0);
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
