#include "random_use/home_folder.h"

#include "support/sandbox.h"

#include <QDir>
#include <QStandardPaths>

namespace lineup::test {
namespace {

constexpr auto homework = "# Конь & <b>\ng1 f3\n---\n# A die\nG 1 G 2 G V\n---\nc4\nc5\n---\n";
constexpr auto grid = "........\n........\n........\n..X.....\n..X.....\n........\n........\n........\n";
constexpr auto resultsHeader = "# Name: Olya\n"
                               "# Level: Easy\n"
                               "# Right: 1 of 3\n"
                               "# 1. a — right\n"
                               "# 2. b — skipped\n"
                               "# 3. c — wrong; extra: knight\n"
                               "---\n";

void copyPrograms(const QDir& from, const QDir& to) {
    for (const QFileInfo& program : from.entryInfoList({"fixture-*"}, QDir::Files))
        QFile::copy(program.filePath(), to.filePath(program.fileName()));
    if (const QString found = QStandardPaths::findExecutable("python3", {"/usr/bin"}); !found.isEmpty())
        QFile::link(found, to.filePath("python3"));
}

/// Writes the user's puzzles and programs into the current folder.
void writeUsersFiles(const QDir& root) {
    writeFile("path.txt", "2\ne2\ne4\ne5\n");
    writeFile("grid.txt", grid);
    writeFile("die.txt", "W .\r\nB 2\r\nW III\r\n");
    writeFile("homework.txt", homework);
    writeFile("easy.txt", QByteArray("# Homework: <b>\n# Level: Easy\n---\n") + homework);
    writeFile("results.txt", QByteArray(resultsHeader) + homework);
    writeFile("partly bad.txt", "e2 e3\n---\ne9\n---\n");
    writeFile("large.txt", "# " + QByteArray(70'000, 'x') + "\ng1 f3\n");
    writeFile("binary.bin", QByteArray("PK\3\4\0\0", 6));
    writeFile("walk.py", contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/walk.py"));
    writeFile("class/anna.cpp", "int main() {}");
    writeFile("class/boris.py", "(");
    QFile::copy(root.filePath("bin/fixture-unruly") + executableSuffix,
                QString("class/vera") + executableSuffix);
}

} // namespace

void moveInto(const QString& folder, const QString& programsFolder) {
    const QDir root(folder);
    for (const char* name : {"bin", "temp", "home/class", "home/empty"})
        root.mkpath(name);
    copyPrograms(programsFolder, root.filePath("bin"));
    QFile::setPermissions(root.filePath("temp"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QDir::setCurrent(root.filePath("home"));
    useTestEnvironment(root.filePath("temp"));
    qputenv("PATH", QFile::encodeName(root.filePath("bin")));
    qputenv("HOME", QFile::encodeName(root.filePath("home")));
    for (const char* variable : {"TMPDIR", "TMP"})
        qputenv(variable, QFile::encodeName(root.filePath("temp")));
    // There is no print server at this address, so the print dialog finds no printer.
    qputenv("CUPS_SERVER", QFile::encodeName(root.filePath("no-printers")));
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");

    writeUsersFiles(root);
}

bool leadsOutside(const QString& text) {
    const QString root = QFileInfo(QDir::currentPath()).path() + '/';
    QStringList possiblePaths = QProcess::splitCommand(text);
    possiblePaths << text.trimmed();
    return std::ranges::any_of(possiblePaths, [&](const QString& word) {
        return word.startsWith('~') ||
               !QDir::cleanPath(QDir::current().absoluteFilePath(word)).startsWith(root);
    });
}

QStringList fileNames() {
    return {"path.txt",    "grid.txt",       "die.txt",   "homework.txt", "easy.txt",
            "results.txt", "partly bad.txt", "large.txt", "binary.bin",   "walk.py",
            "class",       "empty",          "new",       "class 7.2",    "missing/new"};
}

QStringList clipboardTexts() {
    return {"e2 e4 e5",
            "1\ng1\nf3\n",
            "e1",
            "Кg1-f3:e5",
            "a1 a2 a3 a4 a5 a6 a7 a8 b8 c8 d8 e8 f8 g8 h8 h7 h7",
            "B2 G3 B5",
            "W .. W ... W ....",
            "# Title\nG 2\nG 3\nY ....\n",
            grid,
            QString(grid).replace('.', 'X'),
            homework,
            "e2 e3\n---\nnonsense e9\n---\n",
            "",
            " \n\n",
            "3\ne2\ne4",
            "e2 e9",
            "W 1 W 1 W 7",
            QString(grid).mid(3),
            "1. e4 e5 2. Nf3 Nc6",
            "<b>😀</b> e2\u2028\u00A0😀e9",
            "e2\r\ne4\r\n\x01"};
}

QStringList fieldTexts() {
    return {"fixture-unruly hang",
            "fixture-unruly hang",
            "fixture-unruly nap",
            "fixture-unruly fail",
            "fixture-path knight-distance",
            "fixture-highlights slides-over-gaps",
            "fixture-dice",
            "walk.py",
            "class",
            "class/anna.cpp",
            "empty",
            "\"",
            " ",
            "<i>Оля</i> & 7"};
}

} // namespace lineup::test
