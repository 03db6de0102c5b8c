#include "io/writing.h"

#include <QDir>
#include <QSaveFile>

namespace lineup::app {
namespace {

bool isEmptyFolder(const QDir& folder) {
    return folder.exists() &&
           folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

std::optional<FileError> writeContents(const QDir& folder, const FolderContents& contents) {
    for (const auto& [name, text] : contents) {
        const QString file = folder.filePath(name);
        QDir().mkpath(QFileInfo(file).path());
        if (auto error = writeInPlace(file, text.toUtf8()))
            return error;
    }
    return std::nullopt;
}

void removeContents(const QDir& folder, const FolderContents& contents) {
    for (const auto& [name, text] : contents) {
        const QString topEntry = folder.filePath(name.section('/', 0, 0));
        if (!QFile::remove(topEntry))
            QDir(topEntry).removeRecursively();
    }
}

} // namespace

std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes) {
    // Unbuffered, because QSaveFile::commit overlooks a failure of its own last flush.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() &&
        file.commit())
        return std::nullopt;
    return FileError{FileError::Code::CannotWrite, file.errorString()};
}

std::optional<FileError> writeInPlace(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush())
        return std::nullopt;
    return FileError{FileError::Code::CannotWrite, file.errorString()};
}

std::optional<FileError> saveFolder(const QString& path, const FolderContents& contents) {
    const QDir folder(path);
    const bool existed = QFileInfo::exists(path);
    if (existed && !isEmptyFolder(folder))
        return FileError{FileError::Code::NotEmpty};
    auto error = writeContents(folder, contents);
    if (error) {
        removeContents(folder, contents);
        if (!existed)
            QDir().rmdir(path);
    }
    return error;
}

} // namespace lineup::app
