#pragma once

#include <QString>
#include <QStringConverter>

namespace lineup::app {

/// Turns bytes into text as they arrive, in the encoding that their byte order mark names, or else as UTF-8.
/// An invalid byte of UTF-8 becomes U+FFFD. The result does not depend on where the chunks are cut.
class Decoder {
public:
    /// Returns the text that is complete. Call `finish` after the last chunk.
    QString feed(QByteArrayView bytes);
    QString finish();

private:
    QString decodeFirst(qsizetype count);
    QStringDecoder& decoder();

    QByteArray m_pending;
    QStringDecoder m_decoder;
};

/// The same for bytes that are all there.
QString decode(QByteArrayView bytes);

/// What a program printed, with Unix line ends.
QString decodeOutput(QByteArrayView bytes);

} // namespace lineup::app
