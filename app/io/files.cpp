#include "io/files.h"

#include "io/decoder.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <qplatformdefs.h>
#include <system_error>

#include <cerrno>

namespace lineup::app {

using Code = FileError::Code;

QString describeErrno(int number) {
    return QString::fromLocal8Bit(std::generic_category().message(number).c_str());
}

std::optional<FileError> streamBytes(const QString& path, const ChunkSink& sink) {
    QFile file(path);
    if (path != standardInput && QFileInfo(path).isDir())
        return FileError{Code::Folder};
    if (!(path == standardInput ? file.open(0, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return FileError{Code::CannotRead, file.errorString()};

    constexpr unsigned chunkSize = 64 * 1024;
    std::string chunk(chunkSize, '\0');
    while (true) {
        // QFile::read would wait on a pipe until the whole chunk is full.
        const auto count = QT_READ(file.handle(), chunk.data(), chunkSize);
        if (count < 0 && errno != EINTR)
            return FileError{Code::CannotRead, describeErrno(errno)};
        if (count == 0 || (count > 0 && !sink({chunk.data(), static_cast<std::size_t>(count)})))
            return std::nullopt;
    }
}

std::optional<FileError> streamText(const QString& path, const ChunkSink& sink) {
    Decoder decoder;
    bool wanted = true;
    const auto pass = [&](const QByteArray& text) {
        return wanted = text.isEmpty() || sink(std::string_view(text.data(), text.size()));
    };
    auto error = streamBytes(path, [&](std::string_view bytes) { return pass(decoder.feed(bytes)); });
    if (wanted && !error)
        pass(decoder.finish());
    return error;
}

ChunkSink gatherInto(std::string& bytes, std::size_t limit) {
    return [&bytes, limit](std::string_view chunk) { return bytes.append(chunk).size() <= limit; };
}

QByteArray startOf(const QString& path, qint64 limit) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? file.read(std::min(limit, file.size()))
               : QByteArray();
}

QStringList filesUnder(const QString& folder) {
    // QCollator would not order numbers in the C locale.
    static const QRegularExpression number("(\\d+)");
    static const QRegularExpression padding("0*(\\d{9})");
    QMultiMap<QString, QString> files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString name = QDir(QFileInfo(folder).absoluteFilePath())
                                 .relativeFilePath(QFileInfo(entries.next()).absoluteFilePath());
        files.insert(name.toLower().replace(number, "00000000\\1").replace(padding, "\\1"), name);
    }
    return files.values();
}

std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes) {
    // Unbuffered, because QSaveFile::commit overlooks a failure of its own last flush.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() &&
        file.commit())
        return std::nullopt;
    return FileError{Code::CannotWrite, file.errorString()};
}

std::optional<FileError> writeInPlace(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush())
        return std::nullopt;
    return FileError{Code::CannotWrite, file.errorString()};
}

std::optional<FileError> saveFolder(const QString& path, const FolderContents& contents) {
    QDir folder(path);
    const bool existed = QFileInfo::exists(path);
    if (existed && !(folder.exists() &&
                     folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)))
        return FileError{Code::NotEmpty};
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
