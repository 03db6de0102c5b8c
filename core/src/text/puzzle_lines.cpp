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
        if (const auto comment = commentIn(source)) {
            if (!m_sawComment)
                m_lines.title = cleanTitle(*comment);
            m_sawComment = true;
            m_titled = true;
            noteNamedKind(Line(*comment, number).tokens());
            return;
        }
        Line line(source, number);
        removeTrailingComment(line);
        if (const auto output = removeSampleOutput(line))
            addNotice({Notice::Code::Skipped, *output});
        std::optional<Label> label = removeLabel(line);
        if (label) {
            addNotice({Notice::Code::Skipped, label->where});
            m_titled = m_titled || label->namesPuzzle();
            noteNamedKind(label->tokens);
        }
        if (const Token* count = labelledCount(line)) {
            addLabelledCount(line, *count);
            return;
        }
        switch (roleOf(line)) {
        case Role::Blank: addBlank(std::move(line)); break;
        case Role::Decoration: skip(line); break;
        case Role::Prose:
            skipText(line);
            noteNamedKind(line.tokens());
            break;
        case Role::Data: addData(std::move(line), std::move(label)); break;
        }
    }

    /// True once there are more data lines than any puzzle has, which is enough to report an error.
    bool isFull() const { return m_lines.data.size() > Path::maxMoves + 2; }

    PuzzleLines finish() {
        endSkippedBlock();
        removeListNumbers(m_lines.data);
        // A labelled number is the count of a path that has no other. Otherwise it is a heading.
        if (m_count && startsWithUncountedSquare()) {
            std::erase_if(m_lines.notices,
                          [&](const Notice& notice) { return notice.where.line == m_count->number(); });
            if (m_titleLine == m_count->number())
                m_lines.title.clear();
            m_lines.data.insert(m_lines.data.begin(), DataLine{std::move(*m_count)});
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

    /// The kind comes from the nearest words above the data that name one. Naming two kinds counts as naming
    /// none.
    void noteNamedKind(Tokens tokens) {
        if (!m_lines.data.empty())
            return;
        const std::set<Kind> kinds = kindsNamedIn(tokens);
        if (kinds.size() == 1)
            m_lines.namedKind = *kinds.begin();
        else if (kinds.size() > 1)
            m_lines.namedKind.reset();
    }

    void addBlank(Line line) {
        m_afterGap = true;
        if (line.text().size() >= Square::perSide - 1 && m_lines.emptyRows.size() <= Square::count)
            m_lines.emptyRows.push_back(std::move(line));
    }

    void skip(const Line& line) {
        m_afterGap = true;
        if (m_skippedBlock)
            ++m_skippedBlock->lineCount;
        else
            m_skippedBlock = Notice{Notice::Code::Skipped, line.excerpt()};
    }

    void skipText(const Line& line) {
        skip(line);
        if (!m_proseAbove)
            m_proseAbove = line.excerpt();
        m_lines.skipped.push_back(line);
    }

    /// The line gets a notice of its own, which `finish` removes if it uses the count.
    void addLabelledCount(const Line& line, const Token& count) {
        endSkippedBlock();
        skipText(line);
        endSkippedBlock();
        if (m_count && !m_lines.data.empty())
            return;
        m_count = line;
        // A label with invalid UTF-8 is left in the line, so that the parser reports it if the count is used.
        if (!line.hasInvalidUtf8()) {
            m_count->blankOut(count.end(), line.text().size());
            m_count->blankOut(0, count.first);
        }
    }

    void addData(Line line, std::optional<Label> label) {
        endSkippedBlock();
        DataLine data{.line = std::move(line), .titled = m_titled, .label = std::move(label)};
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
        if (m_skippedBlock)
            addNotice(std::move(*m_skippedBlock));
        m_skippedBlock.reset();
    }

    void addNotice(Notice notice) {
        constexpr std::size_t maxNotices = 20;
        if (m_lines.notices.size() < maxNotices)
            m_lines.notices.push_back(std::move(notice));
        else
            m_lines.notices.back().lineCount += notice.lineCount;
    }

    PuzzleLines m_lines;
    bool m_sawComment = false;
    std::int64_t m_titleLine = 0;
    std::optional<Line> m_count;
    std::optional<Notice> m_skippedBlock; ///< One notice covers consecutive skipped lines.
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
