#pragma once

#include <QByteArray>
#include <QStringConverter>

#include <optional>

namespace lineup::app {

/// Turns a file's bytes into UTF-8 as they arrive. Where the pieces are cut makes no difference.
class Decoder {
public:
    /// Returns the text that is ready. The rest waits for more bytes, or for `finish`.
    QByteArray feed(QByteArrayView bytes);
    QByteArray finish();

private:
    QByteArray drain(bool atEnd);

    QByteArray m_pending;
    bool m_chosen = false;
    std::optional<QStringDecoder> m_wide;
    QStringEncoder m_utf8{QStringEncoder::Utf8}; ///< It keeps half a surrogate pair for the next piece.
};

} // namespace lineup::app
