#pragma once

#include <QByteArray>
#include <QStringDecoder>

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

    QByteArray m_pending;
    bool m_chosen = false;
    std::optional<QStringDecoder> m_wide;
};

} // namespace lineup::app
