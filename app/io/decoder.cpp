#include "io/decoder.h"

#include "io/code_pages.h"

#include <lineup/text/read.h>

#include <algorithm>
#include <utility>

namespace lineup::app {
namespace {

bool isLineEnd(char byte) {
    return byte == '\n' || byte == '\r';
}

/// How many bytes choose the encoding: the first line and the other half of a wide line end.
qsizetype headSize(const QByteArray& bytes) {
    constexpr qsizetype longestMark = 4;
    constexpr qsizetype longestHead = 512;
    return std::clamp<qsizetype>(std::ranges::find_if(bytes, isLineEnd) - bytes.begin() + 2, longestMark,
                                 longestHead);
}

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
    if (littleEndian == bigEndian)
        return std::nullopt;
    return littleEndian > bigEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QByteArray narrowToUtf8(QByteArrayView bytes) {
    if (std::ranges::all_of(bytes, [](char byte) { return static_cast<signed char>(byte) >= 0; }))
        return bytes.toByteArray();
    QByteArray text;
    while (!bytes.empty()) {
        const qsizetype length =
            std::min<qsizetype>(std::ranges::find_if(bytes, isLineEnd) - bytes.begin() + 1, bytes.size());
        text += lineToUtf8(bytes.first(length));
        bytes = bytes.sliced(length);
    }
    return text;
}

} // namespace

QByteArray Decoder::feed(QByteArrayView bytes) {
    m_pending += bytes;
    return drain(false);
}

QByteArray Decoder::finish() {
    return drain(true);
}

QByteArray Decoder::drain(bool atEnd) {
    if (!m_chosen && m_pending.size() < headSize(m_pending) && !atEnd)
        return {};
    if (!std::exchange(m_chosen, true)) {
        if (const auto encoding = wideEncoding(m_pending.left(headSize(m_pending))))
            m_wide.emplace(*encoding);
    }
    if (m_wide)
        return m_utf8.encode(QString(m_wide->decode(std::exchange(m_pending, {}))));

    // Only a line that is too long for any puzzle goes out unfinished.
    qsizetype ready =
        std::ranges::find_if(m_pending.crbegin(), m_pending.crend(), isLineEnd).base() - m_pending.cbegin();
    if (atEnd || std::cmp_greater(m_pending.size() - ready, maxPuzzleBytes))
        ready = m_pending.size();
    QByteArray text = narrowToUtf8(m_pending.first(ready));
    m_pending.remove(0, ready);
    return text;
}

} // namespace lineup::app
