#include "support/programs.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace lineup::test;

namespace {

/// "Ответ", saved as Windows-1251.
constexpr auto oldEncoding = "\xCE\xF2\xE2\xE5\xF2";

void addColumns() {
    QTest::addColumn<QByteArray>("source");
    QTest::addColumn<QString>("verdict");
    QTest::addColumn<QString>("cause");
}

void row(const char* file, const QByteArray& source, const char* verdict, const char* cause = "No failure") {
    QTest::newRow(file) << source << verdict << cause;
}

/// For a source that a recent compiler takes, and an older one does not.
void newerRow(const char* file, const QByteArray& source) {
    row(file, source, "passed or compile-error or crash", "No failure|it needs a newer");
}

} // namespace

/// A program passes, or is told the true cause of its failure.
class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void everyRowIsWhole() {
        const QJsonArray rows =
            QJsonDocument::fromJson(contentsOf(LINEUP_SOURCE_DIR "/resources/judge/advice.json")).array();
        QVERIFY(!rows.isEmpty());
        for (const QJsonValue advice : rows) {
            const QByteArray shown = QJsonDocument(advice.toObject()).toJson();
            int captures = 0;
            for (const char* field : {"ending", "language", "messages", "source"}) {
                const QRegularExpression pattern(advice[field].toString());
                QVERIFY2(pattern.isValid(), shown);
                captures += pattern.captureCount();
            }
            QCOMPARE(advice["ru"].toArray().size(), advice["en"].toArray().size());
            for (const char* language : {"en", "ru"}) {
                const QString cause = advice[language][0].toString();
                QVERIFY2(!cause.isEmpty(), shown);
                QVERIFY2(captures == (cause.contains("%1") ? 1 : 0), shown);
            }
        }
    }

    void anotherSystemOrDialect_data() {
        addColumns();
        // MinGW has these, so they pass on Windows.
        const auto windowsRow = [](const char* file, const QByteArray& source, const char* cause) {
            row(file, source, onWindows ? "passed" : "compile-error", onWindows ? "No failure" : cause);
        };
        windowsRow("safe.c", edited("c", "scanf(\"%d\"", "scanf_s(\"%d\""), "scanf_s exists only in Visual");
        windowsRow("console.c", "#include <conio.h>\n" + rightIn("c"),
                   "conio.h is a header that only Windows");
        row("safe.cpp", edited("c", "scanf(\"%d\"", "_tmain(\"%d\""), "compile-error",
            "line 8: _tmain exists only");
        row("template.cpp", "#include \"pch.h\"\n" + rightIn("c"), "compile-error",
            "pch.h comes from Visual Studio");
        row("void.c", edited("c", "int main", "void main").replace("return 0;", "exit(7);"), "crash",
            "end it with return 0");
        row("void.cpp", edited("c", "int main", "void main"), "compile-error", "main must return int");
        row("gets.cpp", "#include <stdio.h>\nvoid unused(char* line) { gets(line); }\n" + rightIn("c"),
            "passed");
        row("recent.cpp", "#include <bit>\nusing namespace std;\nint unused = byteswap(1);\n" + rightIn("c"),
            onWindows ? "passed or compile-error" : "passed", "No failure|it needs a newer");
        row("school.pas", "begin\n  var n := ReadlnInteger;\nend.", "not-run",
            "Line 2 .*Install PascalABC.NET");
        row("inline.pas", edited("pas", "for i := 2", "for var k := 2"), "not-run", "Install PascalABC.NET");
        row("banner.pas", "{####}\nbegin oops end.", "compile-error", "line 2");
        row("inline.dpr", edited("pas", "for i := 2", "for var k := 2"), "compile-error",
            "declared after begin");
        row("project.dpr",
            "program Walk;\nvar long: string;\n" +
                edited("pas", "readln(n);",
                       "readln(n); long := StringOfChar('x', 300); if length(long) <> 300 then halt(1);"),
            "passed");
        row("global.cpp", "#include <cmath>\nint y1;\nint main() {}", "compile-error",
            "library already has the name y1");
        row("reset.pas", "begin\n  reset(input, 'input.txt');\nend.", "compile-error", "assign\\(input");
        row("field.java",
            edited("java", "public class Walk {",
                   "public class Board { int main; long big = 1L << 40; }\nclass Walk {"),
            "passed");
        row("overload.java",
            edited("java", "public class Walk {",
                   "public class Board { static void main(int n) { Runnable r = () -> {}; } }\nclass Walk {"),
            "passed");
        row("forms.dpr", "uses Vcl.Forms;\n" + rightIn("pas"), "compile-error",
            "Vcl.Forms exists only in Delphi");
        row("two.py", "n = raw_input()", "crash", "this is Python 2");
        row("judge.c", "#ifndef BOJ\n#error not on the judge\n#endif\n" + rightIn("c"), "passed");
        row("big.cs", edited("cs", "var s =", "var big = System.Numerics.BigInteger.Pow(2, 99); var s ="),
            "passed");
        newerRow("print.cpp", "#include <print>\n" + rightIn("c"));
        newerRow("batched.py", "from itertools import batched\n" + rightIn("py"));
        newerRow("clamp.java", edited("java", "Math.abs(up)", "Math.clamp(Math.abs(up), 0, 9)"));
        newerRow("scoped.cs", edited("cs", "using System;", "using System;\nnamespace Chess;"));
        newerRow("builtin.go", edited("go", "side*side", "max(side*side, 0)"));
        newerRow("chain.rs", edited("rs", "let names",
                                    "if let Some(_) = s.first() && s.is_empty() { return; }\nlet names"));
    }
    void anotherSystemOrDialect() { checkRow(); }

    void anotherEncoding_data() {
        addColumns();
        const QByteArray comment = QByteArray(" ") + oldEncoding + '\n';
        row("comment.c", "//" + comment + rightIn("c"), "passed");
        row("comment.java", "//" + comment + rightIn("java"), "passed");
        row("declared.py", "# coding: cp1251\n#" + comment + rightIn("py"), "passed");
        row("comment.py", '#' + comment + rightIn("py"), "compile-error", "Save it as UTF-8");
        row("comment.go", "//" + comment + rightIn("go"), "compile-error", "Save it as UTF-8");
        row("comment.rs", "//" + comment + rightIn("rs"), "compile-error", "Save it as UTF-8");
        row("wide.c",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                .encode(QString(rightIn("c"))),
            "compile-error", "saved as UTF-16");
    }
    void anotherEncoding() { checkRow(); }

    void aFailureThatHides_data() {
        addColumns();
        row("thread.py",
            "import threading\ndef solve():\n    print([][1])\nthreading.Thread(target=solve).start()\n",
            "crash", "Crash on line 3: an index is out of range");
        row("thread.java",
            "class A {\n  public static void main(String[] a) {\n    new Thread(() -> a[5].length()).start();\n  }\n}",
            "crash", "Crash on line 3: an index is out of range");
        row("typo.java",
            ("//" + QByteArray(oldEncoding) + '\n').repeated(30) + edited("java", "fits[p] &=", "fit[p] &="),
            "compile-error", "Compile error on line 48: cannot find symbol");
        row("semicolon.cpp", "int main() {\n    int n\n    n = 1;\n}", "compile-error",
            "line 3: expected initializer.*\nA semicolon may be missing");
        row("unended.cpp", "int main() {\n    int n;\n    n = 1\n    return n;\n}", "compile-error",
            "expected .;.*\nA semicolon may be missing");
        row("warned.c", "#warning first\n" + startingWith("oops;"), "compile-error",
            "Compile error on line 8: .oops");
    }
    void aFailureThatHides() { checkRow(); }

    void files_data() {
        addColumns();
        row("short.c", startingWith(R"(freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);)"),
            "passed", "in.txt and out.txt");
        row("desktop.c",
            startingWith("\n"
                         R"(freopen("D:/school/1.txt", "r", stdin); n = 0; return 0;)"),
            "crash", "it opens D:/school/1.txt");
        row("desktop.py", "open('C:/work/input.txt')", "crash",
            "it opens C:/work/input.txt, a file that is not there");
        row("dot.js", edited("js", "readFileSync(0", "readFileSync('./dev/stdin'"), "crash",
            onWindows ? "/dev/stdin, which Windows does not have" : "/dev/stdin, with no dot");
    }
    void files() { checkRow(); }

    void limits_data() {
        addColumns();
        row("array.java",
            edited("java", "char[][] s =", "int[] big = new int[60_000_000]; big[9] = 1; char[][] s ="),
            "passed");
        row("too-big.java", edited("java", "char[][] s =", "int[] big = new int[90_000_000]; char[][] s ="),
            "memory-limit", "more than 256 MB");
        row("word.py", "import sys\nprint('MemoryError', file=sys.stderr)\nexit(1)", "crash", "Crash");
        row("chatty.c",
            startingWith("static char line[1 << 20]; for (;;) fwrite(line, 1, sizeof line, stderr);"),
            "malformed", "64 MiB of error output");
        row("slow.c", startingWith("for (volatile long long k = 0; k < 1LL << 50; k++);"), "time-limit",
            "^(?![\\s\\S]*endless)The program did not finish within 2 s");
    }
    void limits() { checkRow(); }

    void whatNoRowKnowsIsLeftInTheToolsWords() {
        NEEDS_TOOL(python);
        const QString source = writeFile(m_folder->filePath("own.py"), "raise KeyError('queen')");
        QCOMPARE(stress({source})["message"], "Crash on line 1: KeyError: 'queen'");
    }

    void aLookAlikeIsNoSign_data() {
        addColumns();
        const QByteArray wrong = edited("c", "x * y == 2", "x * y != 2");
        const auto wrongWith = [&](const QByteArray& lines) {
            return QByteArray(wrong).replace("int n;", "int n;\n" + lines);
        };
        row("log.c", wrongWith(R"(freopen("/no/log.txt", "w", stderr);)"), "wrong-answer", "knight");
        row("guarded.c",
            wrongWith("if (getenv(\"MY_PC\"))\n"
                      R"(freopen("/no/in.txt", "r", stdin);)"),
            "wrong-answer", "knight");
        row("fallback.c", wrongWith(R"(FILE* f = fopen("/no/in.txt", "r"); if (!f) f = stdin;)"),
            "wrong-answer", "knight");
        row("own.pas", "procedure ReadArray; begin end;\nbegin ReadArray writeln end.", "compile-error",
            "line 2: Syntax error");
        row("result.pas", "function f: integer; begin Result := 1; Result := 2 end;\nbegin oops end.",
            "compile-error", "line 2: .*oops");
        row("pair.java", "class A { int f(A pair) { return pair.getFirst(); } }", "compile-error",
            "cannot find symbol");
        row("deque.java",
            "class A { public static void main(String[] a) { new java.util.ArrayDeque<A>().pop(); } }",
            "crash", "line 1: java.util.NoSuchElementException");
    }
    void aLookAlikeIsNoSign() { checkRow(); }

    void onlyPascalsErrorsCountAsErrorOutput() {
        const QString source = writeFile(m_folder->filePath("a.pas"), "begin writeln('rook') end.");
        NEEDS_TOOL(toolFor(source));
        const QByteArray report = cli({"stress", "--kind", "path", source}).out;
        VERIFY_CONTAINS(report, "Wrong answer");
        QVERIFY2(!report.contains("error output"), report);
    }

    void onlyAnImportedNeighbourCounts() {
        NEEDS_TOOL(python);
        for (const char* stray :
             {"random.py", "string.py", "tokenize.py", "usercustomize.py", "sitecustomize.py"})
            writeFile(m_folder->filePath(stray), "raise SystemExit(9)");
        writeFile(m_folder->filePath("solution.py"), "absolute = abs");
        const QString source =
            writeFile(m_folder->filePath("a.py"),
                      "import random, string, solution\n" + edited("py", "abs(up)", "solution.absolute(up)"));
        QCOMPARE(stress({source})["verdict"], "passed");
    }

    void theUsersOwnLibrariesAreFound() {
        QVERIFY(QDir(m_folder->path()).mkpath("node_modules/readline-sync"));
        writeFile(m_folder->filePath("node_modules/readline-sync/index.js"), "");
        const QString script =
            writeFile(m_folder->filePath("a.js"), "require('readline-sync');\n" + rightIn("js"));
        if (!QStandardPaths::findExecutable(toolFor(script)).isEmpty())
            QCOMPARE(stress({script})["verdict"], "passed");

        const QTemporaryDir library;
        writeFile(library.filePath("toolkit.py"), "");
        NEEDS_TOOL(python);
        const auto path = withVariable("PYTHONPATH", library.path());
        QCOMPARE(
            stress({writeFile(m_folder->filePath("a.py"), "import toolkit\n" + rightIn("py"))})["verdict"],
            "passed");
    }

    void aStrayPackageFileDoesNotChangeJavaScript() {
        writeFile(m_folder->filePath("package.json"), R"({"type": "module"})");
        const QString source = writeFile(m_folder->filePath("a.js"), rightIn("js"));
        NEEDS_TOOL(toolFor(source));
        QCOMPARE(stress({source})["verdict"], "passed");
    }

private:
    void checkRow() const {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, verdict);
        QFETCH(const QString, cause);
        const QString path = writeFile(m_folder->filePath(QTest::currentDataTag()), source);
        NEEDS_TOOL(toolFor(path));
        const QJsonObject result = stress({path}, 2);
        VERIFY_CONTAINS(result["message"].toString(), QRegularExpression(cause));
        QVERIFY2(verdict.split(" or ").contains(result["verdict"].toString()),
                 QJsonDocument(result).toJson());
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, AdviceTest>(argc, argv);
}
#include "advice_test.moc"
