#include "judge/fingerprint.h"

#include "io/reading.h"

#include <QDir>
#include <QRegularExpression>

namespace lineup::app {
namespace {

/// What a source may import, in any language.
struct Imports {
    QStringList words; ///< Any of these may name a module.
    QStringList quotedPaths;
};

Imports importsIn(const QString& source) {
    static const QRegularExpression importLine(R"((?i)\b(import|from|include|require|uses)\b[^\n\0]*)");
    static const QRegularExpression betweenWords("(*UCP)\\W+");
    static const QRegularExpression quote("[\"']");
    Imports imports;
    for (const auto& line : importLine.globalMatch(source)) {
        imports.words << line.captured().split(betweenWords, Qt::SkipEmptyParts);
        imports.quotedPaths << line.captured().section(quote, 1, 1);
    }
    return imports;
}

/// Adds a file and all that it imports, or a folder and all that it holds. `contents` is by real path.
void addWithImports(QMap<QString, QByteArray>& contents, const QFileInfo& file) {
    if (contents.contains(file.canonicalFilePath()))
        return;
    const QByteArray bytes = readBytes(file.filePath());
    contents.insert(file.canonicalFilePath(), bytes);

    const Imports imports = importsIn(QString::fromUtf8(bytes));
    for (const QString& path : imports.quotedPaths) {
        const QFileInfo imported(file.dir(), path);
        if (imported.isFile())
            addWithImports(contents, imported);
    }
    for (const QFileInfo& other : entriesOf(file.isDir() ? file.filePath() : file.path())) {
        const bool isImported = file.isDir() || imports.words.contains(other.baseName(), Qt::CaseInsensitive);
        if (isImported && other.fileName() != "__pycache__")
            addWithImports(contents, other);
    }
}

} // namespace

std::size_t fingerprintOf(const QString& path) {
    QMap<QString, QByteArray> contents;
    addWithImports(contents, QFileInfo(path));
    return qHashRange(contents.cbegin(), contents.cend());
}

} // namespace lineup::app
