#pragma once

#include <QByteArray>
#include <QStringConverter>

#include <optional>

namespace lineup::app {

/// Turns a file's bytes into UTF-8 as they arrive. It knows UTF-8, UTF-16, UTF-32 and Windows-1251.
class Decoder {
public:
    /// Returns the text that is ready. The rest waits for more bytes, or for `finish`.
    QByteArray feed(QByteArrayView bytes);
    QByteArray finish();

private:
    QByteArray drain(bool atEnd);
    QByteArray narrowToUtf8(const QByteArray& bytes);

    QByteArray m_pending;
    bool m_chosen = false;
    bool m_sawCodePage = false;
    std::optional<QStringDecoder> m_wide;
    QStringEncoder m_utf8{QStringEncoder::Utf8}; ///< It keeps half a surrogate pair for the next piece.
};

} // namespace lineup::app
