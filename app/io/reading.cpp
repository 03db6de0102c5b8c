#include "io/reading.h"

#include "io/decoder.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <qplatformdefs.h>

#include <cerrno>

namespace lineup::app {

std::optional<FileError> streamBytes(const QString& path, const ChunkSink& sink) {
    QFile file(path);
    if (path != standardInput && QFileInfo(path).isDir())
        return FileError{FileError::Code::Folder};
    if (!(path == standardInput ? file.open(0, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return FileError{FileError::Code::CannotRead, file.errorString()};

    constexpr unsigned chunkSize = 64 * 1024;
    std::string chunk(chunkSize, '\0');
    while (true) {
        // QFile::read would wait on a pipe until the whole chunk is full.
        const auto count = QT_READ(file.handle(), chunk.data(), chunkSize);
        if (count < 0 && errno != EINTR)
            return FileError{FileError::Code::CannotRead, describeErrno(errno)};
        if (count == 0 || (count > 0 && !sink({chunk.data(), static_cast<std::size_t>(count)})))
            return std::nullopt;
    }
}

std::optional<FileError> streamText(const QString& path, const ChunkSink& sink) {
    Decoder decoder;
    // A chunk of UTF-16 can end in the middle of a surrogate pair, and the encoder keeps that half.
    QStringEncoder utf8(QStringEncoder::Utf8);
    bool wantsMore = true;
    const auto pass = [&](const QString& text) {
        wantsMore = text.isEmpty() || sink(QByteArray(utf8.encode(text)).toStdString());
        return wantsMore;
    };
    auto error = streamBytes(path, [&](std::string_view bytes) { return pass(decoder.feed(bytes)); });
    if (wantsMore && !error)
        pass(decoder.finish());
    return error;
}

ChunkSink appendTo(std::string& bytes, std::size_t limit) {
    return [&bytes, limit](std::string_view chunk) { return bytes.append(chunk).size() <= limit; };
}

QByteArray readBytes(const QString& path, qint64 limit) {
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

} // namespace lineup::app
