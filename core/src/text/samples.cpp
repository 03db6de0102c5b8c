#include "text/samples.h"

#include "text/characters.h"
#include "text/error.h"
#include "text/format.h"
#include "text/keyword_check.h"
#include "text/role.h"

#include <lineup/internal/candidates.h>
#include <lineup/internal/stream.h>

#include <algorithm>

namespace lineup::text {
namespace {

using Words = std::vector<std::string_view>;

Words wordsOf(std::string_view line) {
    Words words;
    for (line = trimmedFront(line); !line.empty(); line = trimmedFront(line)) {
        std::size_t size = 0;
        while (size < line.size() && !isSpace(firstCodePoint(line.substr(size)).value))
            size += firstCodePoint(line.substr(size)).bytes;
        words.push_back(line.substr(0, size));
        line.remove_prefix(size);
    }
    return words;
}

/// A place in the text, at the start of a line.
struct LineCursor {
    std::string_view rest;
    std::int64_t number = 1;

    std::string_view source() const { return firstLine(rest).line; }
    Line line() const { return {source(), number}; }
    void advance() {
        rest.remove_prefix(firstLine(rest).bytes);
        ++number;
    }
};

/// What a sample gives as its answer. A table has it beside the input, and other layouts below.
class Output {
public:
    explicit Output(Kind kind) : m_names(kind) {}

    Kind kind() const { return m_names.kind(); }
    bool isGiven() const { return m_start.has_value(); }

    /// Takes the names, and the count before them, from the end of a line's words.
    void takeFrom(Words& words, const LineCursor& place) {
        const std::size_t sizeBefore = words.size();
        while (takeName(words)) {
        }
        const bool mayHaveCount = formatOf(m_names.kind()).counted && !m_start && !words.empty();
        if (mayHaveCount && words.back().size() == 1 && isDigit(words.back().front())) {
            m_count = words.back().front() - '0';
            words.pop_back();
        }
        if (words.size() < sizeBefore && !m_start)
            m_start = place;
    }

    std::optional<Notice> compareWith(const Puzzle& puzzle) const {
        if (!m_start)
            return std::nullopt;
        const Answer answer = solve(puzzle);
        if (m_names == answer && m_count.value_or(answer.size()) == answer.size())
            return std::nullopt;
        return Notice{.code = Notice::Code::OutputDiffers, .where = m_start->line().excerpt()};
    }

private:
    /// A name such as "white pawn" has two words.
    bool takeName(Words& words) {
        std::string name;
        for (std::size_t size = 1; size <= std::min<std::size_t>(2, words.size()); ++size) {
            name.insert(0, std::string(words[words.size() - size]) + (size > 1 ? " " : ""));
            if (const std::optional<int> candidate = candidateNamed(m_names.kind(), name)) {
                m_names.insert(*candidate);
                words.resize(words.size() - size);
                return true;
            }
        }
        return false;
    }

    Answer m_names;
    std::optional<int> m_count;
    std::optional<LineCursor> m_start;
};

struct FoundPuzzle {
    Puzzle puzzle;
    Output output;
    LineCursor end;
    bool isNumbered = false;
};

/// The puzzle that starts on this line. It may differ from the judge's format in its spaces and line ends,
/// and a die may be on one line.
std::optional<FoundPuzzle> puzzleAt(LineCursor place) {
    const std::optional<Kind> kind = kindByFirstByte(trimmedFront(place.source()));
    if (!kind)
        return std::nullopt;
    const Format& format = formatOf(*kind);
    const std::size_t wanted = format.wordCount(wordsOf(place.source()).front());
    Output output(*kind);
    std::string exact;
    for (std::size_t taken = 0; taken < wanted; place.advance()) {
        Words words = wordsOf(place.source());
        output.takeFrom(words, place);
        const bool isDieOnOneLine = kind == Kind::Dice && words.size() == wanted;
        if (words.size() != format.wordsPerLine && !isDieOnOneLine)
            return std::nullopt;
        for (const std::string_view word : words) {
            if (taken > 0 && !format.mayBeWord(word))
                return std::nullopt;
            ++taken;
            exact += word;
            exact += taken % format.wordsPerLine == 0 ? '\n' : ' ';
        }
    }
    Exact result = format.readExact(exact, Path::maxMoves);
    if (auto* puzzle = std::get_if<Puzzle>(&result))
        return FoundPuzzle{.puzzle = std::move(*puzzle), .output = output, .end = place};
    return std::nullopt;
}

/// The same after the number of a table's row or of a list's item: "1" and a tab, "1." or "1)".
std::optional<FoundPuzzle> numberedPuzzleAt(LineCursor place) {
    const std::string_view source = place.source();
    const std::string_view line = trimmedFront(source);
    const std::size_t mark = line.find_first_not_of("0123456789");
    if (mark == 0 || mark == std::string_view::npos)
        return std::nullopt;
    const std::string_view rest = line.substr(mark);
    if (!rest.starts_with('\t') && !rest.starts_with(". ") && !rest.starts_with(") "))
        return std::nullopt;
    place.rest.remove_prefix(source.size() - rest.size() + 1);
    std::optional<FoundPuzzle> found = puzzleAt(place);
    if (found)
        found->isNumbered = true;
    return found;
}

/// "Input", "Example 2" or "Выходные данные".
bool isUsualHeading(const Line& line) {
    return hasType(line.tokens(), TokenType::Heading) || hasType(line.tokens(), TokenType::InputLabel);
}

/// The last heading with a number, or else the last that says more than "Input". Null if there is none.
const Line* titleAmong(const std::vector<Line>& headings) {
    const Line* numbered = nullptr;
    const Line* worded = nullptr;
    for (const Line& line : headings) {
        if (hasType(line.tokens(), TokenType::Number))
            numbered = &line;
        else if (!isUsualHeading(line) && hasType(line.tokens(), TokenType::Word))
            worded = &line;
    }
    return numbered ? numbered : worded;
}

class SampleFinder {
public:
    SampleFinder(std::string_view text, std::int64_t firstLineNumber)
        : m_size(text.size()), m_place{.rest = text, .number = firstLineNumber} {}

    Samples find() {
        while (!m_place.rest.empty()) {
            std::optional<FoundPuzzle> found = puzzleAt(m_place);
            if (!found)
                found = numberedPuzzleAt(m_place);
            if (found)
                addPuzzle(std::move(*found));
            else
                addOtherLine();
        }
        endSample(std::nullopt);
        return std::move(m_found);
    }

private:
    void addPuzzle(FoundPuzzle found) {
        const Kind kind = kindOf(found.puzzle);
        const Line* heading = titleLine();
        Sample sample{.puzzle = std::move(found.puzzle),
                      .where = {.line = m_place.number, .text = std::string(m_place.source())},
                      .title = heading ? cleanTitle(heading->excerpt().text) : m_comment.value_or(""),
                      .isNumbered = found.isNumbered,
                      .titleStyles = m_styles};
        // A list is not the judge's format, and so does not overrule its title.
        if (found.isNumbered && kind == Kind::Dice && !m_styles.empty())
            noteDoubt(m_styles.front().where);
        const bool touchesPrevious =
            m_puzzleEnd == m_place.number && !m_output->isGiven() && !found.isNumbered;
        // Six faces in a row may be one whole die.
        if (touchesPrevious && kind == Kind::Dice && m_output->kind() == Kind::Dice)
            noteDoubt(sample.where);
        endSample(kind);
        m_found.samples.push_back(std::move(sample));
        m_output = found.output;
        m_puzzleEnd = found.end.number;
        m_place = found.end;
        extendSampleTo(m_place);
    }

    void addOtherLine() {
        const LineCursor place = m_place;
        m_place.advance();
        // After a doubt, it only remains to count the puzzles.
        if (m_found.doubt || trimmedFront(place.source()).empty())
            return;
        if (const auto comment = commentIn(place.source())) {
            m_comment = m_comment.value_or(cleanTitle(*comment));
            noteStyles(place.line());
            return;
        }
        if (takeOutput(place)) {
            passProse(std::nullopt);
            extendSampleTo(m_place);
            return;
        }
        Line line = place.line();
        noteStyles(line);
        const Role role = roleOf(line);
        if (role == Role::Data)
            noteDoubt(line.excerpt());
        else if (role != Role::Blank)
            m_prose.push_back(std::move(line));
    }

    /// Returns false, and takes nothing, unless the whole line is output.
    bool takeOutput(const LineCursor& place) {
        if (!m_output)
            return false;
        Words words = wordsOf(place.source());
        Output output = *m_output;
        output.takeFrom(words, place);
        if (words.empty())
            m_output = output;
        return words.empty();
    }

    void extendSampleTo(const LineCursor& end) {
        m_found.samples.back().endOffset = m_size - end.rest.size();
        m_found.samples.back().endLine = end.number;
    }

    /// `next` is the kind of the puzzle that follows, here and below.
    void endSample(std::optional<Kind> next) {
        passProse(next);
        if (m_output)
            m_found.samples.back().wrongOutput = m_output->compareWith(m_found.samples.back().puzzle);
    }

    /// Null if a comment gives the title, or nothing does.
    const Line* titleLine() const { return m_comment ? nullptr : titleAmong(m_prose); }

    /// Each line that has gathered is a title, is skipped, or raises a doubt.
    void passProse(std::optional<Kind> next) {
        const Line* title = next ? titleLine() : nullptr;
        for (const Line& line : m_prose) {
            if (mayBelongToPuzzle(line, next))
                noteDoubt(line.excerpt());
            const bool isWorthNotice = (&line != title && !isUsualHeading(line)) || line.hasInvalidUtf8();
            if (isWorthNotice && hasType(line.tokens(), TokenType::Word))
                noteSkipped(line);
        }
        if (next != Kind::Dice && m_output && !m_styles.empty())
            passStylesBelow(next);
        m_prose.clear();
        m_comment.reset();
        m_styles.clear();
    }

    bool mayBelongToPuzzle(const Line& line, std::optional<Kind> next) const {
        // A path's count vouches for its squares, so a title that is right above it may mention others.
        const bool isTitleOfPath =
            next == Kind::Path && line.number() + 1 == m_place.number && line.number() > m_puzzleEnd;
        if (next && next != Kind::Path && formatOf(*next).mayBeData(line))
            return true;
        if (!m_output || isTitleOfPath)
            return false;
        return formatOf(m_output->kind()).mayBeData(line);
    }

    /// A style that is named below a die may be a remark on it. If no puzzle follows, it must be one.
    void passStylesBelow(std::optional<Kind> next) {
        const auto isDie = [](const Sample& sample) { return kindOf(sample.puzzle) == Kind::Dice; };
        if (!next && std::ranges::any_of(m_found.samples, isDie))
            noteDoubt(m_styles.front().where);
        std::ranges::copy(m_styles, std::back_inserter(m_found.samples.back().titleStyles));
    }

    void noteStyles(const Line& line) {
        std::ranges::copy(stylesAmong(keywordsIn(line)), std::back_inserter(m_styles));
    }

    void noteSkipped(const Line& line) {
        if (m_found.skipped)
            ++m_found.skipped->lineCount;
        else
            m_found.skipped = Notice{.code = Notice::Code::Skipped, .where = line.excerpt()};
    }

    void noteDoubt(const Excerpt& where) {
        if (!m_found.doubt || where.line < m_found.doubt->line)
            m_found.doubt = where;
    }

    std::size_t m_size;
    LineCursor m_place;
    Samples m_found;
    std::optional<Output> m_output; ///< Of the last sample.
    std::int64_t m_puzzleEnd = 0;   ///< The line after the last sample's puzzle.
    // What has come since the last sample.
    std::vector<Line> m_prose;
    Keywords m_styles;
    std::optional<std::string> m_comment;
};

} // namespace

Reading Sample::toReading(const ReadOptions& options) const {
    const Kind kind = kindOf(puzzle);
    if (options.required && options.required != kind)
        return errorAt(ReadError::Code::WrongKind, where, static_cast<int>(*options.required),
                       static_cast<int>(kind));
    Reading reading{.puzzle = puzzle, .title = title};
    noteUnusedStyle(reading.notices, titleStyles, puzzle);
    if (wrongOutput)
        reading.notices.push_back(*wrongOutput);
    return reading;
}

Samples findSamples(std::string_view text, std::int64_t firstLineNumber) {
    return SampleFinder(text, firstLineNumber).find();
}

} // namespace lineup::text
