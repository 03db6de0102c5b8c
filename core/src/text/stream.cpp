#include "text/characters.h"
#include "text/format.h"
#include "text/spelling.h"

#include <lineup/internal/stream.h>

#include <utility>

namespace lineup {
namespace {

/// How far past an oversized puzzle's start to look for the next one, before calling the stream endless.
constexpr std::size_t longestSearch = 16 * maxPuzzleBytes;

} // namespace

bool looksBinary(std::string_view bytes) {
    return std::ranges::any_of(
        bytes, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); });
}

PuzzleStream::PuzzleStream(const ReadOptions& options, Sink sink)
    : m_options(options), m_sink(std::move(sink)) {}

bool PuzzleStream::feed(std::string_view text) {
    constexpr std::size_t slice = maxPuzzleBytes / 4;
    for (std::size_t offset = 0; offset < text.size() && !m_stopped; offset += slice) {
        m_buffer += text.substr(offset, slice);
        scan(false);
        // The slack leaves room for a separator that has not quite arrived.
        constexpr std::size_t slack = 16;
        if (m_buffer.size() > maxPuzzleBytes + slack || m_dropped > 0)
            dropOversized();
    }
    return !m_stopped;
}

void PuzzleStream::finish() {
    scan(true);
    endPuzzle(m_buffer);
    if (!m_delivered)
        deliver(text::refusal(ReadError::Code::NoPuzzle, {}));
}

void PuzzleStream::scan(bool atEnd) {
    const std::string_view buffer = m_buffer;
    std::size_t puzzleStart = 0;
    while (m_scanned < buffer.size() && !m_stopped) {
        const text::LineCut cut = text::firstLine(buffer.substr(m_scanned));
        // A final CR may be half of a CRLF.
        const bool unfinished =
            !cut.ended() || (m_scanned + cut.bytes == buffer.size() && buffer.back() == '\r');
        if (unfinished && !atEnd)
            break;
        ++m_line;
        if (text::isSeparatorLine(cut.line)) {
            m_sawSeparator = true;
            endPuzzle(buffer.substr(puzzleStart, m_scanned - puzzleStart));
            puzzleStart = m_scanned + cut.bytes;
            m_puzzleLine = m_line;
        }
        m_scanned += cut.bytes;
    }
    m_buffer.erase(0, puzzleStart);
    m_scanned -= puzzleStart;
}

void PuzzleStream::endPuzzle(std::string_view text) {
    if (m_stopped || std::exchange(m_dropped, 0) > 0)
        return;
    if (m_puzzleLine == 1 && text.starts_with(text::byteOrderMark))
        text.remove_prefix(text::byteOrderMark.size());
    if (text.size() > maxPuzzleBytes)
        deliver(text::refusal(ReadError::Code::TooLarge, {m_puzzleLine}));
    else if (auto reading = text::readPuzzle(text, m_puzzleLine, m_options))
        deliver(std::move(*reading));
}

void PuzzleStream::dropOversized() {
    if (m_dropped == 0)
        deliver(text::refusal(ReadError::Code::TooLarge, {m_puzzleLine}));
    // Of a line too long to be a separator, only a last stretch stays, so that its end is still found.
    constexpr std::size_t tail = 256;
    const std::size_t drop = std::max(m_scanned, m_buffer.size() - std::min(m_buffer.size(), tail));
    m_buffer.erase(0, drop);
    m_scanned = 0;
    m_dropped += drop;
    m_stopped = m_stopped || m_dropped > longestSearch;
}

void PuzzleStream::deliver(Reading reading) {
    m_delivered = true;
    m_stopped = m_stopped || !m_sink(std::move(reading));
}

} // namespace lineup
