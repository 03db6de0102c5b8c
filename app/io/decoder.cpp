#include "io/decoder.h"

#include <lineup/internal/stream.h>

#include <algorithm>
#include <utility>

namespace lineup::app {
namespace {

/// Without a byte order mark, UTF-16 shows as ASCII characters with a zero byte on the same side.
std::optional<QStringConverter::Encoding> wideEncoding(QByteArrayView head) {
    if (const auto marked = QStringConverter::encodingForData(head))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    qsizetype littleEndian = 0;
    qsizetype bigEndian = 0;
    for (qsizetype i = 0; i + 1 < head.size(); i += 2) {
        littleEndian += head[i] != 0 && head[i + 1] == 0 ? 1 : 0;
        bigEndian += head[i] == 0 && head[i + 1] != 0 ? 1 : 0;
    }
    constexpr int bytesPerSign = 16;
    if (std::max(littleEndian, bigEndian) * bytesPerSign < head.size() || littleEndian == bigEndian)
        return std::nullopt;
    return littleEndian > bigEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Qt has this code page only when it is built with ICU, so the table is kept here.
QByteArray fromWindows1251(QByteArrayView bytes) {
    constexpr std::u16string_view signs = u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ"
                                          u"\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
    constexpr int firstSign = 0x80;
    constexpr int firstLetter = 0xC0;
    static_assert(signs.size() == firstLetter - firstSign);
    QString text;
    for (const uchar byte : bytes) {
        if (byte >= firstLetter)
            text += QChar(u'А' + (byte - firstLetter));
        else
            text += byte >= firstSign ? QChar(signs[byte - firstSign]) : QChar(byte);
    }
    return text.toUtf8();
}

bool isLineEnd(char byte) {
    return byte == '\n' || byte == '\r';
}

/// A few pairs of Windows-1251 bytes, such as Х and an ellipsis, are valid UTF-8 by chance.
/// These are not: Cyrillic letters, punctuation and the byte order mark.
bool isSurelyUtf8(QByteArrayView line) {
    const auto isTelling = [](uchar lead) {
        return lead == 0xD0 || lead == 0xD1 || lead == 0xE2 || lead == 0xEF;
    };
    return line.isValidUtf8() && std::ranges::any_of(line, isTelling);
}

} // namespace

QByteArray Decoder::feed(QByteArrayView bytes) {
    m_pending += bytes;
    return drain(false);
}

QByteArray Decoder::finish() {
    return drain(true);
}

/// Once some bytes are not UTF-8, each line is judged on its own, so files in two encodings can be joined.
QByteArray Decoder::narrowToUtf8(const QByteArray& bytes) {
    m_sawCodePage = m_sawCodePage || !bytes.isValidUtf8();
    if (!m_sawCodePage)
        return bytes;
    QByteArray text;
    for (QByteArrayView rest = bytes; !rest.empty();) {
        const qsizetype length = std::ranges::find_if(rest, isLineEnd) - rest.begin();
        const QByteArrayView line = rest.first(std::min(length + 1, rest.size()));
        text += isSurelyUtf8(line) ? line.toByteArray() : fromWindows1251(line);
        rest = rest.sliced(line.size());
    }
    return text;
}

QByteArray Decoder::drain(bool atEnd) {
    constexpr qsizetype longestMark = 4;
    if (!m_chosen && m_pending.size() < longestMark && !atEnd)
        return {};
    if (!std::exchange(m_chosen, true)) {
        if (const auto encoding = wideEncoding(m_pending))
            m_wide.emplace(*encoding);
    }
    if (m_wide)
        return m_utf8.encode(QString(m_wide->decode(std::exchange(m_pending, {}))));

    qsizetype ready = m_pending.size();
    if (!atEnd && std::cmp_less_equal(ready, maxPuzzleBytes))
        ready = std::ranges::find_if(m_pending.crbegin(), m_pending.crend(), isLineEnd).base() -
                m_pending.cbegin();
    QByteArray text = narrowToUtf8(m_pending.first(ready));
    m_pending.remove(0, ready);
    return text;
}

} // namespace lineup::app
