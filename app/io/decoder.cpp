#include "io/decoder.h"

namespace lineup::app {

// Qt 6.4 drops valid bytes after an invalid one at the end of a chunk. So it is given the bytes up to the
// last ASCII one, unless too many are waiting.
QString Decoder::feed(QByteArrayView bytes) {
    constexpr qsizetype maxMarkBytes = 4;
    constexpr qsizetype maxPendingBytes = 1 << 20;
    constexpr uchar lastAscii = 0x7f;
    m_pending += bytes;
    if (!m_decoder.isValid() && m_pending.size() < maxMarkBytes)
        return {};
    qsizetype length = m_pending.size();
    while (length > 0 && static_cast<uchar>(m_pending[length - 1]) > lastAscii)
        --length;
    return decodeFirst(m_pending.size() > maxPendingBytes ? m_pending.size() : length);
}

QString Decoder::finish() {
    // The last chunk must end in ASCII too, so it gets a line end that is then removed.
    const QByteArray lineEnd = QStringEncoder(decoder().name()).encode(u"\n");
    m_pending += lineEnd;
    return decodeFirst(m_pending.size()).chopped(1);
}

QString Decoder::decodeFirst(qsizetype count) {
    const QString text = decoder().decode(QByteArrayView(m_pending).first(count));
    m_pending.remove(0, count);
    return text;
}

QStringDecoder& Decoder::decoder() {
    if (!m_decoder.isValid())
        m_decoder =
            QStringDecoder(QStringConverter::encodingForData(m_pending).value_or(QStringConverter::Utf8));
    return m_decoder;
}

QString decode(QByteArrayView bytes) {
    Decoder decoder;
    const QString text = decoder.feed(bytes);
    return text + decoder.finish();
}

QString decodeOutput(QByteArrayView bytes) {
    return decode(bytes).remove('\r');
}

} // namespace lineup::app
