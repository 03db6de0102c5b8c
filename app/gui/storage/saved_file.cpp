#include "gui/storage/saved_file.h"
#include "io/writing.h"
#include "presentation/text.h"

#include <QDateTime>
#include <QFile>
#include <QLockFile>

namespace lineup::app {

FileOnDisk readSavedFile(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return {bytes, file.exists() ? Fingerprint(qHash(bytes)) : std::nullopt};
}

WriteResult replaceIfUnchanged(const QString& path, Fingerprint expected, const QByteArray& bytes) {
    // If the folder cannot be locked at all, the write fails too, and gives the better message.
    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(std::chrono::seconds(10));
    if (!lock.tryLock(std::chrono::seconds(1)) && lock.error() == QLockFile::LockFailedError)
        return FileError{FileError::Code::CannotWrite, Text::tr("another window is saving there")};
    if (FileOnDisk found = readSavedFile(path); found.fingerprint && found.fingerprint != expected)
        return found;
    if (auto error = saveFile(path, bytes))
        return *error;
    return Fingerprint(qHash(bytes));
}

std::optional<QString> renameToBackup(const QString& path, const QString& reason) {
    const QString stem =
        path.section('.', 0, -2) + '-' + reason + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
    QString name = stem + ".json";
    for (int copy = 2; QFile::exists(name); ++copy)
        name = stem + '-' + QString::number(copy) + ".json";
    return QFile::rename(path, name) ? std::optional(name) : std::nullopt;
}

} // namespace lineup::app
