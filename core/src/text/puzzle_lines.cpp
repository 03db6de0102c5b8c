#include "text/puzzle_lines.h"

#include "text/characters.h"
#include "text/list_numbers.h"
#include "text/role.h"

#include <lineup/internal/stream.h>

#include <algorithm>
#include <utility>

namespace lineup::text {
namespace {

class LineClassifier {
public:
    void add(std::string_view source, std::int64_t number) {
        Line line(source, number);
        Keywords keywords = keywordsIn(line);
        if (const auto comment = commentIn(source)) {
            if (!m_lines.hasComment)
                m_lines.title = cleanTitle(*comment);
            m_lines.hasComment = true;
            m_titled = true;
            noteKeywords(keywords);
            return;
        }
        removeTrailingComment(line);
        removeStyleNames(line);
        const std::optional<Excerpt> output = removeSampleOutput(line);
        if (output)
            addNotice({Notice::Code::Skipped, *output});
        std::optional<Label> label = removeLabel(line);
        if (label) {
            if (keywords.empty())
                addNotice({Notice::Code::Skipped, label->where});
            m_titled = m_titled || label->namesPuzzle();
        }
        if (const Token* count = labelledCount(line)) {
            addLabelledCount(line, *count, keywords);
            noteKeywords(keywords);
            return;
        }
        if (m_lines.data.empty() && isStyleHeader(line)) {
            std::ranges::copy(keywords, std::back_inserter(m_lines.headerKeywords));
            m_lines.skipped.push_back(std::move(line));
            return;
        }
        const Role role = roleOf(line);
        if (role != Role::Data)
            noteKeywords(keywords);
        switch (role) {
        case Role::Blank: addBlank(std::move(line)); break;
        case Role::Decoration: skip(line); break;
        case Role::Prose: skipText(line); break;
        case Role::Data:
            addData({.line = std::move(line),
                     .label = std::move(label),
                     .hadOutput = output.has_value(),
                     .keywords = std::move(keywords)});
            break;
        }
    }

    /// True once there are more data lines than any puzzle has, which is enough to report an error.
    bool isFull() const { return m_lines.data.size() > Path::maxMoves + 2; }

    PuzzleLines finish() {
        endSkippedBlock();
        skipTaskNumber();
        removeListNumbers(m_lines.data);
        // A labelled number is the count of a path that has no other. Otherwise it is a heading.
        if (m_count && startsWithUncountedSquare()) {
            std::erase_if(m_lines.notices,
                          [&](const Notice& notice) { return notice.where.line == m_count->line.number(); });
            if (m_titleLine == m_count->line.number())
                m_lines.title.clear();
            m_lines.data.insert(m_lines.data.begin(), std::move(*m_count));
        }
        return std::move(m_lines);
    }

private:
    bool startsWithUncountedSquare() const {
        if (m_lines.data.empty())
            return false;
        const DataLine& first = m_lines.data.front();
        const Tokens tokens = first.line.tokens();
        return hasType(tokens, TokenType::Square) &&
               (!tokens.front().is(TokenType::Number) || first.listNumber);
    }

    void noteKeywords(const Keywords& keywords) {
        Keywords& noted = m_lines.data.empty() ? m_lines.titleKeywords : m_lines.otherKeywords;
        std::ranges::copy(keywords, std::back_inserter(noted));
    }

    /// "A1." is then prose, which a path with no count is refused for.
    void skipTaskNumber() {
        std::vector<DataLine>& data = m_lines.data;
        if (m_count || data.size() < 2 || !isTaskNumber(data[0].line, data[1].line))
            return;
        addNotice({Notice::Code::Skipped, data[0].line.excerpt()});
        m_lines.skipped.push_back(data[0].line);
        std::ranges::copy(data[0].keywords, std::back_inserter(m_lines.titleKeywords));
        data.erase(data.begin());
        data.front().proseAbove.reset();
    }

    void addBlank(Line line) {
        m_afterGap = true;
        if (line.text().size() >= Square::perSide - 1 && m_lines.emptyRows.size() <= Square::count)
            m_lines.emptyRows.push_back(std::move(line));
    }

    void skip(const Line& line) {
        m_afterGap = true;
        if (m_skippedBlock.lineCount == 0)
            m_skippedBlock.where = line.excerpt();
        ++m_skippedBlock.lineCount;
    }

    void skipText(const Line& line) {
        skip(line);
        if (!m_proseAbove)
            m_proseAbove = line.excerpt();
        m_lines.skipped.push_back(line);
    }

    /// The line gets a notice of its own, which `finish` removes if it uses the count.
    void addLabelledCount(const Line& line, const Token& count, const Keywords& keywords) {
        endSkippedBlock();
        skipText(line);
        endSkippedBlock();
        if (m_count && !m_lines.data.empty())
            return;
        m_count = DataLine{.line = line, .keywords = keywords};
        // A label with invalid UTF-8 is left in the line, so that the parser reports it if the count is used.
        if (!line.hasInvalidUtf8()) {
            m_count->line.blankOut(count.end(), line.text().size());
            m_count->line.blankOut(0, count.first);
        }
    }

    void addData(DataLine data) {
        endSkippedBlock();
        data.titled = m_titled;
        if (m_lines.data.empty()) {
            takeProseAsTitle();
        } else {
            data.afterGap = m_afterGap;
            data.proseAbove = m_proseAbove;
        }
        m_lines.data.push_back(std::move(data));
        m_afterGap = false;
        m_titled = false;
        m_proseAbove.reset();
    }

    /// The first line of prose above the data is the title, unless a comment has given one.
    void takeProseAsTitle() {
        if (!m_proseAbove || !m_lines.title.empty())
            return;
        const bool isCodeFence = m_proseAbove->text.starts_with("```");
        if (!isCodeFence) {
            m_lines.title = cleanTitle(m_proseAbove->text);
            m_titleLine = m_proseAbove->line;
        }
    }

    void endSkippedBlock() {
        if (m_skippedBlock.lineCount > 0)
            addNotice(m_skippedBlock);
        m_skippedBlock.lineCount = 0;
    }

    void addNotice(Notice notice) {
        constexpr std::size_t maxNotices = 20;
        if (m_lines.notices.size() < maxNotices)
            m_lines.notices.push_back(std::move(notice));
        else
            m_lines.notices.back().lineCount += notice.lineCount;
    }

    PuzzleLines m_lines;
    std::int64_t m_titleLine = 0;
    std::optional<DataLine> m_count;
    Notice m_skippedBlock{.lineCount = 0}; ///< One notice covers consecutive skipped lines.
    // These three describe the next `DataLine`.
    bool m_afterGap = false;
    bool m_titled = false;
    std::optional<Excerpt> m_proseAbove;
};

} // namespace

const Line* PuzzleLines::findProse(const std::function<bool(const Line&)>& test) const {
    const auto found =
        std::ranges::find_if(skipped, [&](const Line& line) { return test(line) && !labelledCount(line); });
    return found == skipped.end() ? nullptr : &*found;
}

PuzzleLines classifyLines(std::string_view text, std::int64_t firstLineNumber) {
    LineClassifier classifier;
    for (std::int64_t number = firstLineNumber; !text.empty() && !classifier.isFull(); ++number) {
        const LineCut cut = firstLine(text);
        classifier.add(cut.line, number);
        text.remove_prefix(cut.bytes);
    }
    return classifier.finish();
}

} // namespace lineup::text
