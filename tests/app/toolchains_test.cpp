#include "judge/tools.h"
#include "support/programs.h"

using namespace lineup::app;
using namespace lineup::test;

namespace {

/// Stands in for Mono and PascalABC.NET. It "compiles" a source unless that has a mistake, in that compiler's
/// words.
constexpr auto monoScript = R"(#!/bin/sh
case $1 in
*/pabcnetcclear.exe)
    while read -r line; do
        [ "$line" != mistake ] || { printf 'Compile errors:\n[2,1] solution.pas: Unknown name\n'; exit 1; }
    done <solution.pas ;;
*) exec "$LINEUP_SOLUTION" ;;
esac
)";

QString writeScript(const QString& path, const QByteArray& text) {
    QFile::setPermissions(writeFile(path, text), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

Toolchain toolchainOn(const QString& system, const QString& suffix) {
    const QList<Toolchain> all = parseToolchains(contentsOf(":/judge/languages.json"), system);
    return *std::ranges::find_if(all, [&](const Toolchain& one) { return one.suffixes.contains(suffix); });
}

} // namespace

/// Compilers that this system may not have, and the rows of other systems.
class ToolchainsTest : public QObject {
    Q_OBJECT

private slots:
    void pascalAbcIsUsedWhereItIsInstalled_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("message");
        QTest::newRow("its own") << QByteArray("##\nvar n := ReadlnInteger;\n") << "passed" << "No failure";
        QTest::newRow("plain Pascal") << rightIn("pas") << "passed" << "No failure";
        QTest::newRow("a mistake") << QByteArray("begin\nmistake\nend.\n") << "compile-error" << "on line 2";
        QTest::newRow("Free Pascal's own")
            << QByteArray("uses SysUtils;\nmistake\n") << "not-run" << "needs fpc";
    }

    void pascalAbcIsUsedWhereItIsInstalled() {
        if (onWindows)
            QSKIP("The stand-in for the compiler is a shell script.");
        QFETCH(const QByteArray, source);
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        writeScript(folder.filePath("mono"), monoScript);
        writeFile(folder.filePath("pabcnetcclear.exe"), "");
        const auto path = withVariable("PATH", folder.path());
        const auto solution = withVariable("LINEUP_SOLUTION", built("fixture-path"));
        const QJsonObject result = stress({writeFile(folder.filePath("a.pas"), source)});
        QTEST(result["verdict"].toString(), "verdict");
        VERIFY_CONTAINS(result["message"].toString(), message);
    }

    void crtLeavesInputAndOutputAloneOnWindows() {
        NEEDS_TOOL("fpc");
        QCOMPARE(toolchainOn("windows", "pas").support, QStringList{"crt.pas"});
        const QTemporaryDir folder;
        writeFile(folder.filePath("standin.pas"),
                  contentsOf(":/judge/crt.pas").replace("unit crt", "unit standin"));
        const QByteArray source =
            "uses standin;\n" +
            edited("pas", "readln(n);",
                   "clrscr; textcolor(red); gotoxy(1, 1); readln(n); repeat until keypressed; readkey;");
        QCOMPARE(stress({writeFile(folder.filePath("a.pas"), source)})["verdict"], "passed");
    }

    void aToolIsLookedForWhereItInstalls_data() {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QString>("folder");
        const auto row = [](const QString& suffix, const QByteArray& variable, const QString& folder) {
            QTest::newRow(variable + '/' + folder.toUtf8()) << suffix << variable << folder;
        };
        row("py", "LOCALAPPDATA", "Programs/Python/Python312");
        row("py", "LOCALAPPDATA", "Programs/Thonny");
        row("py", "ProgramFiles(x86)", "Thonny");
        row("py", "USERPROFILE", "anaconda3");
        row("py", "ProgramData", "miniconda3");
        row("cs", "ProgramFiles(x86)",
            "Microsoft Visual Studio/2019/Professional/MSBuild/Current/Bin/Roslyn");
    }

    void aToolIsLookedForWhereItInstalls() {
        QFETCH(const QString, suffix);
        QFETCH(const QByteArray, variable);
        QFETCH(const QString, folder);
        const QTemporaryDir drive;
        QVERIFY(QDir(drive.path()).mkpath(folder));
        const auto root = withVariable(variable.constData(), drive.path());
        QVERIFY(foldersToSearch(toolchainOn("windows", suffix)).contains(drive.filePath(folder)));
    }

    void theSystemsOldCSharpCompilerComesLastEvenFromThePath() {
        const QTemporaryDir drive;
        const QString roslyn =
            drive.filePath("Microsoft Visual Studio/2022/Community/MSBuild/Current/Bin/Roslyn");
        const QString framework = drive.filePath("Microsoft.NET/Framework64/v4.0.30319");
        for (const QString& folder : {roslyn, framework})
            QVERIFY(QDir().mkpath(folder));
        const auto programFiles = withVariable("ProgramW6432", drive.path());
        const auto windows = withVariable("WINDIR", drive.path());
        const auto path = withVariable("PATH", QDir::toNativeSeparators(framework + '/'));
        QStringList folders = foldersToSearch(toolchainOn("windows", "cs"));
        folders.removeIf([&](const QString& folder) {
            return !QDir::fromNativeSeparators(folder).startsWith(drive.path()) || !QFile::exists(folder);
        });
        QCOMPARE(folders, (QStringList{roslyn, framework}));
    }

    void aStubOnMacOsIsNoCompiler() {
        if (onWindows)
            QSKIP("The stand-in for the stub is a shell script.");
        const QTemporaryDir folder;
        const auto path = withVariable("PATH", folder.path());
        Runner runner([] { return false; });
        writeScript(folder.filePath("javac"), "#!/bin/sh\nexit 1\n");
        QCOMPARE(findTool(toolchainOn("macos", "java"), runner), "");
        const QString real = writeScript(folder.filePath("javac"), "#!/bin/sh\n");
        QCOMPARE(findTool(toolchainOn("macos", "java"), runner), real);
    }
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, ToolchainsTest>(argc, argv);
}
#include "toolchains_test.moc"
