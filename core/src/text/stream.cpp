#include "text/characters.h"
#include "text/encoding.h"
#include "text/format.h"
#include "text/role.h"
#include "text/spelling.h"

#include <lineup/internal/stream.h>

#include <utility>

namespace lineup {
namespace {

/// The stream stops once this much of an oversized puzzle has been dropped with no separator in sight.
constexpr std::size_t maxDroppedBytes = 16 * maxPuzzleBytes;

/// For a large binary file, "binary" is the more useful error.
Reading oversized(std::string_view text, std::int64_t line) {
    const bool binary = looksBinary(text.substr(0, maxPuzzleBytes));
    return text::errorAt(binary ? ReadError::Code::Binary : ReadError::Code::TooLarge, {line});
}

/// Whether the block is YAML ("key: value" lines and their continuations) that has a title or no puzzle data.
bool isFrontMatter(std::string_view block) {
    bool titled = false;
    for (std::string_view rest = block; !rest.empty(); rest.remove_prefix(text::firstLine(rest).bytes)) {
        const std::string_view line = text::firstLine(rest).line;
        const std::size_t keyEnd = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-");
        const bool keyed = keyEnd > 0 && keyEnd < line.size() && line[keyEnd] == ':';
        if (!keyed && (rest.size() == block.size() || line.substr(0, 1).find_first_not_of(" \t-#") == 0))
            return false;
        titled = titled || line.starts_with("title:");
    }
    return !block.empty() && (titled || text::classifyLines(block, 1).data.empty());
}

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
        // The slack leaves room for a separator that is split between two pieces.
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
        deliver(text::errorAt(ReadError::Code::NoPuzzle, {}));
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
        const std::string_view block = buffer.substr(puzzleStart, m_scanned - puzzleStart);
        if (text::isSeparatorLine(cut.line) && !isUnderline(block)) {
            m_sawSeparator = !skipFrontMatter(block);
            if (m_sawSeparator)
                endPuzzle(block);
            puzzleStart = m_scanned + cut.bytes;
            m_puzzleLine = m_line;
        }
        m_scanned += cut.bytes;
    }
    m_buffer.erase(0, puzzleStart);
    m_scanned -= puzzleStart;
}

/// A line of words with dashes right under it is a heading, at the start or after a blank line.
bool PuzzleStream::isUnderline(std::string_view block) const {
    constexpr std::size_t maxHeadingBytes = 300;
    if (block.empty() || block.size() > maxHeadingBytes || m_dropped > 0)
        return false;
    bool startsParagraph = m_puzzleLine == 1;
    for (; text::firstLine(block).bytes < block.size(); block.remove_prefix(text::firstLine(block).bytes)) {
        if (!text::trimmedFront(text::firstLine(block).line).empty())
            return false;
        startsParagraph = true;
    }
    if (!startsParagraph || text::commentIn(block))
        return false;
    const text::PuzzleLines lines = text::classifyLines(block, 1);
    return lines.data.empty() && !lines.skipped.empty() && !lines.findProse(text::mayHideSquare) &&
           !lines.findProse(text::containsFace) && !looksBinary(block);
}

/// Markdown's front matter is between a separator on the first line and the next one.
bool PuzzleStream::skipFrontMatter(std::string_view block) {
    if (m_puzzleLine != 2 || m_dropped > 0 || !isFrontMatter(block))
        return false;
    const Excerpt firstLine{2, 1, std::string(text::firstLine(block).line)};
    m_pendingNotices = {{Notice::Code::Skipped, firstLine, static_cast<int>(m_line - 3)}};
    text::noteInvalidUtf8(m_pendingNotices, block, m_puzzleLine);
    return true;
}

void PuzzleStream::endPuzzle(std::string_view text) {
    if (m_stopped || std::exchange(m_dropped, 0) > 0)
        return;
    if (m_puzzleLine == 1 && text.starts_with(text::byteOrderMark))
        text.remove_prefix(text::byteOrderMark.size());
    if (text.size() > maxPuzzleBytes)
        deliver(oversized(text, m_puzzleLine));
    else if (auto reading = text::readPuzzle(text, m_puzzleLine, m_options))
        deliver(std::move(*reading));
    else if (m_pendingNotices.empty())
        text::noteInvalidUtf8(m_pendingNotices, text, m_puzzleLine);
}

void PuzzleStream::dropOversized() {
    if (m_dropped == 0)
        deliver(oversized(m_buffer, m_puzzleLine));
    // Keep the tail of an unfinished line, so that its line end is still found. If the line is cut, its
    // first byte becomes a letter, so that the tail cannot be mistaken for a separator.
    constexpr std::size_t tail = 256;
    const std::size_t drop = std::max(m_scanned, m_buffer.size() - std::min(m_buffer.size(), tail));
    const bool midLine = drop > m_scanned;
    m_buffer.erase(0, drop);
    if (midLine)
        m_buffer.front() = 'x';
    m_scanned = 0;
    m_dropped += drop;
    m_stopped = m_stopped || m_dropped > maxDroppedBytes;
}

void PuzzleStream::deliver(Reading reading) {
    reading.notices.insert(reading.notices.begin(), m_pendingNotices.begin(), m_pendingNotices.end());
    m_pendingNotices.clear();
    m_delivered = true;
    m_stopped = m_stopped || !m_sink(std::move(reading));
}

} // namespace lineup
