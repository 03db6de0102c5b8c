#include "io/writing.h"

#include <QDir>
#include <QSaveFile>

namespace lineup::app {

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
    QDir folder(path);
    const bool existed = QFileInfo::exists(path);
    if (existed && !(folder.exists() &&
                     folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)))
        return FileError{FileError::Code::NotEmpty};
    for (const auto& [name, text] : contents) {
        const QString file = folder.filePath(name);
        QDir().mkpath(QFileInfo(file).path());
        auto error = writeInPlace(file, text.toUtf8());
        if (!error)
            continue;
        for (const auto& written : contents) {
            const QString top = written.first.section('/', 0, 0);
            if (!folder.remove(top))
                QDir(folder.filePath(top)).removeRecursively();
        }
        if (!existed)
            QDir().rmdir(path);
        return error;
    }
    return std::nullopt;
}

} // namespace lineup::app
