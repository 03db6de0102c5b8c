#include "judge/languages.h"

#include "io/reading.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace lineup::app {

Source Source::in(const QStringList& command) {
    const auto found = std::ranges::find_if(command, isSource);
    const QString path = found == command.end() ? command.value(0) : *found;
    return {path, readBytes(path), QFileInfo(path).lastModified()};
}

std::optional<Toolchain> toolchainFor(const QFileInfo& file) {
    static const QJsonArray rows = QJsonDocument::fromJson(readBytes(":/judge/languages.json")).array();
    for (const auto& row : rows) {
        Toolchain toolchain{row.toObject()};
        if (!toolchain.words("suffixes").contains(file.suffix().toLower()) || !file.isFile())
            continue;
        const QJsonObject forThisSystem = toolchain.row.value(QSysInfo::productType()).toObject();
        for (const QString& field : forThisSystem.keys())
            toolchain.row[field] = forThisSystem[field];
        return toolchain;
    }
    return std::nullopt;
}

bool namesSeveralPrograms(const QStringList& words) {
    const QFileInfo first(words.value(0));
    // A command may take sources as its arguments, and may have the name of a folder.
    const bool command = !toolchainFor(first) && !QStandardPaths::findExecutable(first.filePath()).isEmpty();
    return !command && first.exists() && (first.isDir() || std::ranges::count_if(words, isSource) > 1);
}

} // namespace lineup::app
