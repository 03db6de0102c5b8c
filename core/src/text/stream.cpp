#include "text/characters.h"
#include "text/detect.h"
#include "text/documents.h"
#include "text/encoding.h"
#include "text/error.h"
#include "text/keyword_check.h"
#include "text/role.h"
#include "text/samples.h"
#include "text/spelling.h"

#include <lineup/internal/stream.h>

#include <utility>

namespace lineup {
namespace {

/// The stream stops once this much of an oversized puzzle has been dropped with no separator in sight.
constexpr std::size_t maxDroppedBytes = 16 * maxPuzzleBytes;

/// For a large binary file, or a long run of samples, another error is more useful than "too large".
Reading oversized(std::string_view text, std::int64_t line) {
    if (looksBinary(text.substr(0, maxPuzzleBytes)))
        return text::errorAt(ReadError::Code::Binary, {line});
    if (const text::Samples found = text::findSamples(text, line); found.samples.size() > 1 && found.doubt)
        return text::errorAt(ReadError::Code::BrokenSample, *found.doubt);
    return text::errorAt(ReadError::Code::TooLarge, {line});
}

bool startsWithYamlKey(std::string_view line) {
    const std::size_t keyEnd = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-");
    return keyEnd > 0 && keyEnd < line.size() && line[keyEnd] == ':';
}

/// An empty or indented line, an item of a list, or a comment.
bool continuesYaml(std::string_view line) {
    return line.empty() || line.find_first_of(" \t-#") == 0;
}

/// Whether the block is YAML ("key: value" lines and their continuations) that has a title or no puzzle data.
bool isFrontMatter(std::string_view block) {
    if (!startsWithYamlKey(block))
        return false;
    bool titled = false;
    for (std::string_view rest = block; !rest.empty(); rest.remove_prefix(text::firstLine(rest).bytes)) {
        const std::string_view line = text::firstLine(rest).line;
        if (!startsWithYamlKey(line) && !continuesYaml(line))
            return false;
        titled = titled || line.starts_with("title:");
    }
    return titled || text::classifyLines(block, 1).data.empty();
}

} // namespace

bool looksBinary(std::string_view bytes) {
    return std::ranges::any_of(
        bytes, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); });
}

PuzzleStream::PuzzleStream(const ReadOptions& options, Sink sink)
    : m_options(options), m_sink(std::move(sink)), m_context(std::make_unique<text::ReadContext>()) {}

PuzzleStream::~PuzzleStream() = default;

bool PuzzleStream::feed(std::string_view text) {
    constexpr std::size_t slice = maxPuzzleBytes / 4;
    for (std::size_t offset = 0; offset < text.size() && !m_stopped; offset += slice) {
        m_buffer += text.substr(offset, slice);
        scan(LastLine::MayContinue);
        // The slack leaves room for a separator that is split between two pieces.
        constexpr std::size_t slack = 16;
        if (m_buffer.size() > maxPuzzleBytes + slack && m_dropped == 0) {
            stopIfDocument(m_buffer);
            deliverLeadingSamples();
        }
        if (m_buffer.size() > maxPuzzleBytes + slack || m_dropped > 0)
            dropOversized();
    }
    return !m_stopped;
}

void PuzzleStream::finish() {
    scan(LastLine::IsComplete);
    endPuzzle(m_buffer);
    if (m_context->unusedLastKeyword)
        deliver({.error = m_context->unusedLastKeyword});
    if (!m_delivered)
        deliver(text::errorAt(ReadError::Code::NoPuzzle, {}));
}

void PuzzleStream::scan(LastLine lastLine) {
    const std::string_view buffer = m_buffer;
    std::size_t puzzleStart = 0;
    while (m_scanned < buffer.size() && !m_stopped) {
        const text::LineCut cut = text::firstLine(buffer.substr(m_scanned));
        // A final CR may be half of a CRLF.
        const bool unfinished =
            !cut.ended() || (m_scanned + cut.bytes == buffer.size() && buffer.back() == '\r');
        if (unfinished && lastLine == LastLine::MayContinue)
            break;
        ++m_line;
        const std::string_view block = buffer.substr(puzzleStart, m_scanned - puzzleStart);
        if (text::isSeparatorLine(cut.line) && !isUnderline(block)) {
            const bool endsFrontMatter = skipFrontMatter(block);
            m_isCollection = !endsFrontMatter;
            if (!endsFrontMatter)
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
    // Every line before the last must be blank.
    for (text::LineCut cut = text::firstLine(block); cut.bytes < block.size(); cut = text::firstLine(block)) {
        if (!text::trimmedFront(cut.line).empty())
            return false;
        startsParagraph = true;
        block.remove_prefix(cut.bytes);
    }
    if (!startsParagraph || text::commentIn(block))
        return false;
    const text::PuzzleLines lines = text::classifyLines(block, 1);
    const bool isProse = lines.data.empty() && !lines.skipped.empty();
    const bool mayHideData = lines.findProse(text::mayHideSquare) || lines.findProse(text::containsFace);
    return isProse && !mayHideData && !looksBinary(block);
}

/// Markdown's front matter is between a separator on the first line and the next one.
bool PuzzleStream::skipFrontMatter(std::string_view block) {
    if (m_puzzleLine != 2 || m_dropped > 0 || !isFrontMatter(block))
        return false;
    const Excerpt firstLine{.line = m_puzzleLine, .text = std::string(text::firstLine(block).line)};
    const std::int64_t closingLine = m_line - 1;
    const int lineCount = static_cast<int>(closingLine - m_puzzleLine);
    m_pendingNotices = {{.code = Notice::Code::Skipped, .where = firstLine, .lineCount = lineCount}};
    text::noteInvalidUtf8(m_pendingNotices, block, m_puzzleLine);
    return true;
}

void PuzzleStream::endPuzzle(std::string_view text) {
    if (m_stopped)
        return;
    // The error for an oversized puzzle has already been reported.
    if (m_dropped > 0) {
        m_dropped = 0;
        return;
    }
    if (m_puzzleLine == 1 && text.starts_with(text::byteOrderMark))
        text.remove_prefix(text::byteOrderMark.size());
    stopIfDocument(text);
    if (m_stopped)
        return;
    auto exact =
        text.size() > maxPuzzleBytes ? std::nullopt : text::readIfExact(text, m_puzzleLine, m_options);
    if (exact)
        deliver(std::move(*exact));
    else
        readInexact(text);
}

void PuzzleStream::readInexact(std::string_view text) {
    const text::Samples found = text::findSamples(text, m_puzzleLine);
    const bool hasSeveral = found.samples.size() > 1;
    if (hasSeveral && !found.doubt && !looksBinary(text)) {
        deliverSamples(found);
        return;
    }
    if (text.size() > maxPuzzleBytes) {
        deliver(oversized(text, m_puzzleLine));
        return;
    }
    std::optional<Reading> reading = text::readLeniently(text, m_puzzleLine, m_options, *m_context);
    if (!reading) {
        if (m_pendingNotices.empty())
            text::noteInvalidUtf8(m_pendingNotices, text, m_puzzleLine);
        return;
    }
    // A table with one row is nothing that the lenient reader knows.
    if (reading->error && found.samples.size() == 1 && found.samples.front().isNumbered && !found.doubt) {
        deliver(found.samples.front().toReading(m_options));
        return;
    }
    // A whole puzzle is in doubt only if it makes six faces, which the lenient reader's error says better.
    const auto isInDoubt = [&](const text::Sample& sample) { return sample.where.line == found.doubt->line; };
    if (reading->error && hasSeveral && found.doubt && std::ranges::none_of(found.samples, isInDoubt))
        reading = text::errorAt(ReadError::Code::BrokenSample, *found.doubt);
    for (const text::Sample& sample : found.samples) {
        if (sample.puzzle == reading->puzzle && sample.wrongOutput)
            reading->notices.push_back(*sample.wrongOutput);
    }
    deliver(std::move(*reading));
}

/// Makes room in the buffer. The last two samples stay: one may have more output to come, and the other shows
/// that there are several.
void PuzzleStream::deliverLeadingSamples() {
    constexpr std::size_t samplesToKeep = 2;
    text::Samples found = text::findSamples(std::string_view(m_buffer).substr(0, m_scanned), m_puzzleLine);
    std::erase_if(found.samples, [&](const text::Sample& sample) {
        return found.doubt && sample.where.line >= found.doubt->line;
    });
    if (found.samples.size() <= samplesToKeep)
        return;
    found.samples.erase(found.samples.end() - samplesToKeep, found.samples.end());
    deliverSamples(found);
    const text::Sample& last = found.samples.back();
    m_buffer.erase(0, last.endOffset);
    m_scanned -= last.endOffset;
    m_puzzleLine = last.endLine;
}

void PuzzleStream::deliverSamples(const text::Samples& found) {
    m_isCollection = true;
    if (found.skipped)
        m_pendingNotices.push_back(*found.skipped);
    for (const text::Sample& sample : found.samples) {
        m_context->noteStyles(sample.titleStyles);
        deliver(sample.toReading(m_options));
    }
}

/// A document gets one error, whatever else is in it.
void PuzzleStream::stopIfDocument(std::string_view text) {
    const auto code = m_puzzleLine == 1 ? text::documentErrorFor(text) : std::nullopt;
    if (!code)
        return;
    m_isCollection = false;
    deliver(text::errorAt(*code, {}));
    m_stopped = true;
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
    if (m_dropped > maxDroppedBytes)
        m_stopped = true;
}

void PuzzleStream::deliver(Reading reading) {
    reading.notices.insert(reading.notices.begin(), m_pendingNotices.begin(), m_pendingNotices.end());
    m_pendingNotices.clear();
    m_context->unusedLastKeyword.reset();
    if (reading.puzzle) {
        text::noteUnusedHeading(reading.notices, m_context->lastStyles, *reading.puzzle);
        if (kindOf(*reading.puzzle) == Kind::Highlights)
            m_context->hasLitSquares = true;
    }
    m_delivered = true;
    if (m_stopped)
        return;
    const bool wantsMore = m_sink(std::move(reading));
    m_stopped = !wantsMore;
}

} // namespace lineup
