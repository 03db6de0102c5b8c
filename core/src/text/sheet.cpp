#include "text/sheet.h"

#include "text/characters.h"
#include "text/notation.h"
#include "text/role.h"
#include "text/vocabulary.h"

#include <lineup/internal/stream.h>

#include <algorithm>
#include <utility>

namespace lineup::text {
namespace {

/// Takes the "1." or "1)" or bullet off a list item.
void takeListMarker(DataLine& data) {
    Line& line = data.line;
    const std::u32string& text = line.text();
    const std::size_t first = text.find_first_not_of(U' ');
    const std::size_t sign = text.find_first_not_of(U"0123456789", first);
    if (sign == std::u32string::npos || sign + 2 >= text.size() || text[sign + 1] != ' ' ||
        text[sign + 2] == 'x')
        return;
    const bool marks = sign == first ? text[sign] == U'•' : text[sign] == '.' || text[sign] == ')';
    if (!marks || !isLetter(text[sign + 2]))
        return;
    if (sign != first)
        data.item = line.tokens().front().value();
    data.moveNumber = text[sign] == '.';
    line.blankOut(first, sign + 1);
}

/// The number in a line's first cell, before a square or a face, or in its last, after a square.
const Token* numberCell(const Line& line) {
    const auto& tokens = line.tokens();
    if (tokens.size() < 2)
        return nullptr;
    if (tokens[0].isNumber() &&
        (moveIn(line, tokens[1]) || colourIn(tokens[1].text) || compactFaceIn(tokens[1].text)))
        return &tokens.front();
    return tokens.back().isNumber() && namesSquare(line, tokens[tokens.size() - 2]) ? &tokens.back()
                                                                                    : nullptr;
}

/// Takes a column of numbers off two or more lines, if it counts up by one.
void takeNumberColumn(std::span<DataLine> lines) {
    if (!lines.empty() && lines.front().line.tokens().size() == 1)
        lines = lines.subspan(1);
    for (int i = 0; i < std::ssize(lines); ++i) {
        const Token* number = numberCell(lines[i].line);
        if (lines.size() < 2 || !number || number->value() != numberCell(lines.front().line)->value() + i)
            return;
    }
    for (DataLine& data : lines) {
        const Token number = *numberCell(data.line);
        data.item = number.value();
        data.line.blankOut(number.first, number.end());
    }
}

void keepFirst(std::optional<Excerpt>& place, bool applies, const Line& line) {
    if (!place && applies)
        place = line.excerpt();
}

class Sorter {
public:
    void add(std::string_view source, std::int64_t number) {
        if (const auto comment = commentIn(source)) {
            if (!std::exchange(m_commented, true))
                m_sheet.title = cleanTitle(*comment);
            m_titled = true;
            return;
        }
        Line line(source, number);
        dropTrailingComment(line);
        if (const auto output = dropOutput(line))
            note({Notice::Code::Skipped, *output});
        if (const auto label = dropLabel(line)) {
            note({Notice::Code::Skipped, label->where});
            m_titled = m_titled || label->namesPuzzle;
        }
        if (auto count = labelledCount(line)) {
            addCount(line, std::move(*count));
            return;
        }
        switch (roleOf(line)) {
        case Role::Blank: addBlank(std::move(line)); break;
        case Role::Ornament: skip(line); break;
        case Role::Prose: addProse(line); break;
        case Role::Data: addData(std::move(line)); break;
        }
    }

    /// No puzzle has this many lines, so the parsers have enough to refuse it.
    bool full() const { return m_sheet.data.size() > Path::maxMoves + 2; }

    Sheet finish() {
        noteSkipped();
        auto& data = m_sheet.data;
        takeNumberColumn(data);
        // A labelled number is the count of squares that have no other. Anywhere else it is a heading.
        const bool uncounted = !data.empty() && holdsSquare(data.front().line) &&
                               (!data.front().line.tokens().front().isNumber() || data.front().item);
        if (m_count && uncounted) {
            std::erase_if(m_sheet.notices,
                          [&](const Notice& notice) { return notice.where.line == m_count->number(); });
            if (m_titleLine == m_count->number())
                m_sheet.title.clear();
            data.insert(data.begin(), DataLine{std::move(*m_count)});
        }
        return std::move(m_sheet);
    }

private:
    void addBlank(Line line) {
        m_gap = true;
        if (line.text().size() >= Square::perSide - 1 && m_sheet.emptyRows.size() <= Square::count)
            m_sheet.emptyRows.push_back(std::move(line));
    }

    void skip(const Line& line) {
        m_gap = true;
        if (m_skipped)
            ++m_skipped->lineCount;
        else
            m_skipped = Notice{Notice::Code::Skipped, line.excerpt()};
    }

    /// It gets a notice of its own, which `finish` can take back.
    void addCount(const Line& line, Line bare) {
        noteSkipped();
        skip(line);
        noteSkipped();
        keepFirst(m_prose, true, line);
        keepFirst(m_sheet.skipped.prose, true, line);
        if (!m_count || m_sheet.data.empty())
            m_count = std::move(bare);
    }

    void addProse(const Line& line) {
        skip(line);
        Skipped& skipped = m_sheet.skipped;
        keepFirst(m_prose, true, line);
        keepFirst(skipped.prose, true, line);
        keepFirst(skipped.nearlySquare, couldBeSquare(line), line);
        keepFirst(skipped.squareBelow, !m_sheet.data.empty() && holdsSquare(line), line);
        keepFirst(skipped.face, holdsFace(line), line);
        keepFirst(skipped.row, holdsRow(line), line);
    }

    void addData(Line line) {
        noteSkipped();
        const bool first = m_sheet.data.empty();
        if (first && m_prose && m_sheet.title.empty() && !m_prose->text.starts_with("```")) {
            m_sheet.title = cleanTitle(m_prose->text);
            m_titleLine = m_prose->line;
        }
        m_sheet.data.push_back({std::move(line), m_gap && !first, m_titled, first ? std::nullopt : m_prose});
        takeListMarker(m_sheet.data.back());
        m_gap = m_titled = false;
        m_prose.reset();
    }

    void noteSkipped() {
        if (m_skipped)
            note(*std::exchange(m_skipped, std::nullopt));
    }

    void note(Notice notice) {
        constexpr std::size_t mostNotices = 20;
        if (m_sheet.notices.size() < mostNotices)
            m_sheet.notices.push_back(std::move(notice));
        else
            m_sheet.notices.back().lineCount += notice.lineCount;
    }

    Sheet m_sheet;
    bool m_commented = false;
    bool m_gap = false;
    bool m_titled = false;
    std::int64_t m_titleLine = 0;
    std::optional<Line> m_count;
    std::optional<Excerpt> m_prose;
    std::optional<Notice> m_skipped;
};

} // namespace

Sheet sortLines(std::string_view text, std::int64_t firstLineNumber) {
    Sorter sorter;
    for (std::int64_t number = firstLineNumber; !text.empty() && !sorter.full(); ++number) {
        const LineCut cut = firstLine(text);
        sorter.add(cut.line, number);
        text.remove_prefix(cut.bytes);
    }
    return sorter.finish();
}

} // namespace lineup::text
