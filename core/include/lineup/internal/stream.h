#pragma once

#include <lineup/text/read.h>

#include <functional>
#include <memory>

namespace lineup {

namespace text {

struct ReadContext;
struct Samples;

} // namespace text

/// Reads any number of puzzles from UTF-8 text that arrives in pieces, in constant memory.
class LINEUP_EXPORT PuzzleStream {
public:
    /// Takes each reading, and returns false to stop the stream.
    using Sink = std::function<bool(Reading&&)>;

    PuzzleStream(const ReadOptions& options, Sink sink);
    ~PuzzleStream();

    /// Returns false once the stream has stopped, and ignores further text.
    bool feed(std::string_view text);
    void finish();

    /// Whether the text so far has a separator, or several puzzles with none.
    bool isCollection() const { return m_isCollection; }

private:
    enum class LastLine : std::uint8_t { MayContinue, IsComplete };

    void scan(LastLine lastLine);
    bool isUnderline(std::string_view block) const;
    bool skipFrontMatter(std::string_view block);
    void endPuzzle(std::string_view text);
    void readInexact(std::string_view text);
    void deliverLeadingSamples();
    void deliverSamples(const text::Samples& found);
    void stopIfDocument(std::string_view text);
    void dropOversized();
    void deliver(Reading reading);

    ReadOptions m_options;
    Sink m_sink;
    std::unique_ptr<text::ReadContext> m_context;
    std::string m_buffer;      ///< Starts with the puzzle that is being read.
    std::size_t m_scanned = 0; ///< The end of the last whole line in the buffer.
    std::size_t m_dropped = 0; ///< How much of an oversized puzzle has been thrown away.
    std::int64_t m_line = 1;
    std::int64_t m_puzzleLine = 1;
    std::vector<Notice> m_pendingNotices; ///< About text outside any puzzle. The next reading gets them.
    bool m_isCollection = false;
    bool m_delivered = false;
    bool m_stopped = false;
};

/// Whether the bytes hold control characters that no editor writes.
LINEUP_EXPORT bool looksBinary(std::string_view bytes);

/// The kind that a text most resembles, whether or not it can be read. Nothing if it has no data.
LINEUP_EXPORT std::optional<Kind> likeliestKind(std::string_view text);

/// Bare squares that were taken for a path as lit squares, or the reverse. Nothing for any other text.
LINEUP_EXPORT std::optional<Puzzle> otherReadingOf(std::string_view text, Kind taken);

/// The title as one trimmed line, which a collection file keeps unchanged.
LINEUP_EXPORT std::string cleanTitle(std::string_view title);

/// One puzzle of a collection file: its title, its text and the closing separator.
LINEUP_EXPORT std::string toCollectionText(std::string_view title, const Puzzle& puzzle);

} // namespace lineup
