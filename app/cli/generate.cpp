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

/// Tells the generator of the tests that the folder has, and returns their highest number, or 0.
qint64 noteExistingTests(Generator& generator, Kind kind, const QDir& folder) {
    std::multimap<qint64, QString> namesByNumber;
    for (const QString& name : folder.entryList({"*.in", "*.ans"}, QDir::AllEntries | QDir::System))
        namesByNumber.emplace(QFileInfo(name).completeBaseName().toUInt(), name);
    for (const auto& [number, name] : namesByNumber) {
        if (!name.endsWith(".in"))
            continue;
        const QByteArray text = readBytes(folder.filePath(name), maxPuzzleBytes);
        if (const auto puzzle = read(text.toStdString(), {.required = kind}).puzzle)
            generator.note(*puzzle);
    }
    return namesByNumber.empty() ? 0 : namesByNumber.rbegin()->first;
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
        return exitFailure;
    }
    const qint64 first = noteExistingTests(generator, kind, folder) + 1;
    for (qint64 number = first; number < first + count; ++number) {
        const Puzzle puzzle = generator.next();
        const QString stem = folder.filePath(QString::number(number).rightJustified(3, '0'));
        if (!create(stem + ".in", toText(puzzle)))
            return exitFailure;
        if (!create(stem + ".ans", toText(solve(puzzle)))) {
            QFile::remove(stem + ".in");
            return exitFailure;
        }
    }
    return exitSuccess;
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
    for (int i = 0; i < count; ++i) {
        if (i > 0)
            print("---\n");
        print(toText(generator.next()));
        if (!flushOutput())
            break;
    }
    return exitSuccess;
}

} // namespace lineup::app
