#include "cli/command.h"
#include "cli/console.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/internal/generate.h>
#include <lineup/text/write.h>

#include <QDir>

namespace lineup::app {
namespace {

qint64 highestNumberIn(const QDir& folder) {
    qint64 highest = 0;
    for (const QString& name : folder.entryList({"*.in", "*.ans"}, QDir::AllEntries | QDir::System))
        highest = std::max<qint64>(highest, name.section('.', 0, -2).toUInt());
    return highest;
}

/// Never overwrites, and leaves no half-written file.
bool create(const QString& path, const std::string& text) {
    QFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    if (opened && file.write(text.data(), std::ssize(text)) == std::ssize(text) && file.flush())
        return true;
    complain(path + ": " + describe(FileError{FileError::Code::CannotWrite, file.errorString()}));
    if (opened)
        file.remove();
    return false;
}

int writeTests(Generator& generator, int count, const QDir& folder) {
    if (!QDir().mkpath(folder.path())) {
        complain(folder.path() + ": " + Text::tr("The folder cannot be made."));
        return 1;
    }
    const qint64 first = highestNumberIn(folder) + 1;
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
    constexpr int defaultCount = 50;
    arguments.addKind(Text::tr("The puzzle: path, highlights or dice."));
    arguments.add("count", Text::tr("How many puzzles to make; 50 by default."), "N");
    arguments.add("seed", Text::tr("The same seed gives the same puzzles; 1 by default."), "S");
    arguments.add("out", Text::tr("Write 001.in, 001.ans and so on into this folder."), "DIR");
    arguments.parse();
    const Kind kind = arguments.requiredKind();
    const int count = arguments.count(defaultCount);
    const quint64 seed = arguments.seed();
    const QString folder = arguments.text("out");
    if (!arguments.operands().isEmpty())
        arguments.refuse(Text::tr("This command takes no files."));
    if (const auto status = arguments.earlyExit())
        return *status;

    Generator generator(kind, seed);
    if (!folder.isEmpty())
        return writeTests(generator, count, QDir(folder));
    for (int i = 0; i < count && flushOutput(); ++i)
        print((i == 0 ? "" : "---\n") + toText(generator.next()));
    return 0;
}

} // namespace lineup::app
