#include "cli/command.h"
#include "cli/console.h"
#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/internal/generate.h>
#include <lineup/text/write.h>

#include <QDir>

namespace lineup::app {
namespace {

/// The tests' files by their numbers.
std::multimap<qint64, QString> testsIn(const QDir& folder) {
    std::multimap<qint64, QString> tests{{0, {}}};
    for (const QString& name : folder.entryList({"*.in", "*.ans"}, QDir::AllEntries | QDir::System))
        tests.emplace(name.section('.', 0, -2).toUInt(), name);
    return tests;
}

/// Never overwrites, and leaves no half-written file.
bool create(const QString& path, const std::string& text) {
    QFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    if (opened && file.write(text.data(), std::ssize(text)) == std::ssize(text) && file.flush())
        return true;
    printError(path + ": " + describe(FileError{FileError::Code::CannotWrite, file.errorString()}));
    if (opened)
        file.remove();
    return false;
}

int writeTests(Generator& generator, Kind kind, int count, const QDir& folder) {
    if (!QDir().mkpath(folder.path())) {
        printError(folder.path() + ": " + Text::tr("The folder cannot be made."));
        return 1;
    }
    const auto present = testsIn(folder);
    for (const auto& [number, name] : present) {
        const QByteArray text = name.endsWith(".in") ? readBytes(folder.filePath(name), maxPuzzleBytes) : "";
        if (const auto puzzle = read(text.toStdString(), {.required = kind}).puzzle)
            generator.note(*puzzle);
    }
    const qint64 first = present.rbegin()->first + 1;
    for (qint64 number = first; number < first + count; ++number) {
        const Puzzle puzzle = generator.next();
        const QString stem = folder.filePath(QString::number(number).rightJustified(3, '0'));
        if (!create(stem + ".in", toText(puzzle)))
            return 1;
        if (!create(stem + ".ans", toText(solve(puzzle)))) {
            QFile::remove(stem + ".in");
            return 1;
        }
    }
    return 0;
}

} // namespace

int generateCommand(Arguments& arguments) {
    arguments.add("kind", Text::tr("The puzzle: path, highlights or dice."), "KIND");
    arguments.add("count", Text::tr("How many puzzles to make; 50 by default."), "N");
    arguments.add("seed", Text::tr("The same seed gives the same puzzles; 1 by default."), "S");
    arguments.add("out", Text::tr("Write 001.in, 001.ans and so on into this folder."), "DIR");
    arguments.parse();
    const Kind kind = arguments.requiredKind();
    const int count = arguments.count(Generator::designedCount);
    const quint64 seed = arguments.seed();
    const QString folder = arguments.text("out");
    if (!arguments.operands().isEmpty())
        throw UsageError{Text::tr("This command takes no files.")};

    Generator generator(kind, seed);
    if (!folder.isEmpty())
        return writeTests(generator, kind, count, QDir(folder));
    for (int i = 0; i < count && flushOutput(); ++i)
        print((i == 0 ? "" : "---\n") + toText(generator.next()));
    return 0;
}

} // namespace lineup::app
