#include "io/reading.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringConverter>
#include <qplatformdefs.h>

#include <cerrno>

namespace lineup::app {
namespace {

/// Converts a stream to UTF-8, from the encoding that its byte order mark names, and passes it to a sink.
class Decoder {
public:
    explicit Decoder(const ChunkSink& sink) : m_sink(sink) {}

    /// Returns false if the sink wants no more.
    bool feed(std::string_view bytes) {
        if (m_isEncodingKnown)
            return decode(bytes);
        m_start += bytes;
        if (m_start.size() < longestMark)
            return true;
        return decodeStart();
    }

    /// Passes on a stream that was too short to tell its encoding earlier.
    void finish() {
        if (!m_isEncodingKnown)
            decodeStart();
    }

private:
    static constexpr std::size_t longestMark = 4;
    static constexpr std::size_t utf8MarkSize = 3;

    bool decodeStart() {
        m_isEncodingKnown = true;
        std::string_view bytes = m_start;
        const auto encoding = QStringConverter::encodingForData(bytes);
        // Qt 6.4 drops valid bytes after an invalid one at the end of a chunk, so UTF-8 bypasses Qt.
        if (encoding == QStringConverter::Utf8)
            bytes.remove_prefix(utf8MarkSize);
        else if (encoding)
            m_decoder.emplace(*encoding);
        return decode(bytes);
    }

    bool decode(std::string_view bytes) {
        if (!m_decoder)
            return m_sink(bytes);
        const QString text = m_decoder->decode(bytes);
        const QByteArray utf8 = m_encoder.encode(text);
        return m_sink(utf8.toStdString());
    }

    const ChunkSink& m_sink;
    std::string m_start; ///< The first bytes, held back until there are enough for any mark.
    bool m_isEncodingKnown = false;
    std::optional<QStringDecoder> m_decoder;
    /// A chunk of UTF-16 can end in the middle of a surrogate pair, and the encoder keeps that half.
    QStringEncoder m_encoder{QStringEncoder::Utf8};
};

bool openForReading(QFile& file) {
    constexpr int standardInputDescriptor = 0;
    if (file.fileName() == standardInput)
        return file.open(standardInputDescriptor, QIODevice::ReadOnly);
    return file.open(QIODevice::ReadOnly);
}

} // namespace

std::optional<FileError> streamBytes(const QString& path, const ChunkSink& sink) {
    QFile file(path);
    if (path != standardInput && QFileInfo(path).isDir())
        return FileError{FileError::Code::Folder};
    if (!openForReading(file))
        return FileError{FileError::Code::CannotRead, file.errorString()};

    constexpr unsigned chunkSize = 64 * 1024;
    std::string chunk(chunkSize, '\0');
    while (true) {
        // QFile::read would wait on a pipe until the whole chunk is full.
        const auto count = QT_READ(file.handle(), chunk.data(), chunkSize);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return FileError{FileError::Code::CannotRead, describeErrno(errno)};
        if (count == 0)
            return std::nullopt;
        const bool wantsMore = sink({chunk.data(), static_cast<std::size_t>(count)});
        if (!wantsMore)
            return std::nullopt;
    }
}

std::optional<FileError> streamText(const QString& path, const ChunkSink& sink) {
    Decoder decoder(sink);
    auto error = streamBytes(path, [&](std::string_view bytes) { return decoder.feed(bytes); });
    if (!error)
        decoder.finish();
    return error;
}

QString decodeOutput(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return QString(QStringDecoder(encoding, QStringConverter::Flag::Stateless)(bytes)).remove('\r');
}

ChunkSink appendTo(std::string& bytes, std::size_t limit) {
    return [&bytes, limit](std::string_view chunk) {
        bytes += chunk;
        return bytes.size() <= limit;
    };
}

QByteArray readBytes(const QString& path, qint64 limit) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return file.read(std::min(limit, file.size()));
}

QString naturalKey(const QString& name) {
    // QCollator would not order numbers in the C locale.
    static const QRegularExpression number("(\\d+)");
    static const QRegularExpression lastNineDigits("0*(\\d{9})");
    const QString padded = name.toLower().replace(number, "00000000\\1").replace(lastNineDigits, "\\1");
    // The name itself breaks a tie, as between "A1" and "a01".
    return padded + QChar::Null + name;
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
