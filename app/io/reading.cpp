#include "io/reading.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringConverter>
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
    std::optional<QStringDecoder> decoder;
    // A chunk of UTF-16 can end in the middle of a surrogate pair, and the encoder keeps that half.
    QStringEncoder utf8(QStringEncoder::Utf8);
    const auto pass = [&](std::string_view bytes) {
        return decoder ? sink(QByteArray(utf8(QString((*decoder)(bytes)))).toStdString()) : sink(bytes);
    };
    // Qt 6.4 drops valid bytes after an invalid one at the end of a chunk, so UTF-8 does not go through it.
    const auto passStart = [&](std::string_view bytes) {
        const auto marked = QStringConverter::encodingForData(bytes);
        if (marked && marked != QStringConverter::Utf8)
            decoder.emplace(*marked);
        return pass(bytes.substr(marked == QStringConverter::Utf8 ? 3 : 0));
    };
    constexpr std::size_t longestMark = 4;
    std::string start;
    auto error = streamBytes(path, [&](std::string_view bytes) {
        return start.size() >= longestMark ? pass(bytes)
                                           : start.append(bytes).size() < longestMark || passStart(start);
    });
    if (!error && start.size() < longestMark)
        passStart(start);
    return error;
}

QString decodeOutput(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return QString(QStringDecoder(encoding, QStringConverter::Flag::Stateless)(bytes)).remove('\r');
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

QString naturalKey(const QString& name) {
    // QCollator would not order numbers in the C locale.
    static const QRegularExpression number("(\\d+)");
    static const QRegularExpression padding("0*(\\d{9})");
    return name.toLower().replace(number, "00000000\\1").replace(padding, "\\1") + QChar() + name;
}

QFileInfoList entriesOf(const QString& folder) {
    // QDir would leave out a name that is not UTF-8.
    QMultiMap<QString, QFileInfo> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error);
         entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const QFileInfo file(entry->path());
        entries.insert(naturalKey(file.fileName()), file);
    }
    return entries.values();
}

} // namespace lineup::app
