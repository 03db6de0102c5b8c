#include "judge/languages.h"

#include "io/reading.h"
#include "judge/json_fields.h"

#include <QStandardPaths>

namespace lineup::app {
namespace {

QList<Toolchain> loadToolchains() {
    try {
        return parseToolchains(readBytes(":/judge/languages.json"), QSysInfo::productType());
    } catch (const DataError& error) {
        qFatal("languages.json: %s", error.what());
    }
}

QList<Toolchain> toolchainsForSuffix(const QString& suffix) {
    static const QList<Toolchain> all = loadToolchains();
    QList<Toolchain> found;
    for (const Toolchain& toolchain : all) {
        if (toolchain.suffixes.contains(suffix, Qt::CaseInsensitive))
            found << toolchain;
    }
    return found;
}

} // namespace

Source Source::in(const QStringList& command) {
    const auto found = std::ranges::find_if(command, isSource);
    const QString path = found == command.end() ? command.value(0) : *found;
    return {.path = path, .bytes = readBytes(path), .saved = QFileInfo(path).lastModified()};
}

QList<Toolchain> toolchainsFor(const QFileInfo& file) {
    return file.isFile() ? toolchainsForSuffix(file.suffix()) : QList<Toolchain>();
}

bool hasSourceSuffix(const QString& fileName) {
    return !toolchainsForSuffix(QFileInfo(fileName).suffix()).isEmpty();
}

bool namesSeveralPrograms(const QStringList& words) {
    const QFileInfo first(words.value(0));
    // A command may take sources as its arguments, and may have the name of a folder.
    const bool isCommand =
        !isSource(first.filePath()) && !QStandardPaths::findExecutable(first.filePath()).isEmpty();
    if (isCommand || !first.exists())
        return false;
    return first.isDir() || std::ranges::count_if(words, isSource) > 1;
}

} // namespace lineup::app
