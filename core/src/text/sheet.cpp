#include "text/sheet.h"

#include "text/characters.h"
#include "text/vocabulary.h"

#include <lineup/internal/stream.h>

#include <algorithm>
#include <utility>

namespace lineup::text {
namespace {

enum class Role : std::uint8_t { Blank, Ornament, Prose, Data };

/// How many tokens speak for puzzle data and how many for prose. Numbers and single letters speak for
/// neither.
struct Tally {
    int data = 0;
    int words = 0;
};

bool isNumeral(const Token& token) {
    return token.isDots() || token.isNumber() || faceIn({}, token.text);
}

bool isWord(const Token& token, bool alone) {
    constexpr char32_t firstIdeograph = 0x3040;
    const char32_t first = token.text.front();
    if (first == U'№' || (first == '#' && token.text.size() > 1) ||
        (first >= firstIdeograph && isLetter(first)))
        return true;
    if (colourIn(token.text) || isNumeral(token))
        return false;
    // Two letters alone on a line are more likely a mistyped square than a title.
    return std::ranges::count_if(token.text, isLetter) >= (alone ? 3 : 2);
}

Tally tally(std::span<const Token> tokens) {
    Tally count;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::u32string& text = tokens[i].text;
        const bool startsFace = i + 1 < tokens.size() && colourIn(text) && isNumeral(tokens[i + 1]);
        if (startsFace || resemblesSquare(text) || compactFaceIn(text))
            ++count.data;
        else if (isWord(tokens[i], tokens.size() == 1))
            ++count.words;
    }
    return count;
}

bool isDate(std::span<const Token> tokens) {
    return std::ranges::all_of(tokens,
                               [](const Token& token) { return token.isNumber() || token.text == U"."; }) &&
           std::ranges::count_if(tokens, &Token::isNumber) >= 3 &&
           std::ranges::any_of(tokens, [](const Token& token) { return token.text.size() == 4; });
}

/// A colour letter and one short word, such as "W Il".
bool resemblesFace(std::span<const Token> tokens) {
    constexpr std::size_t longestSlip = 4;
    return tokens.size() == 2 && tokens[0].text.size() == 1 && colourIn(tokens[0].text) &&
           tokens[1].text.size() <= longestSlip;
}

Role roleOf(const Line& line) {
    const std::u32string& text = line.text();
    if (text.find_first_not_of(U" ,;\"") == std::u32string::npos)
        return Role::Blank;
    const auto carriesData = [](char32_t c) {
        return isLetter(c) || isDigit(c) || c == '.' || c == '?' || c == U'•';
    };
    if (std::ranges::none_of(text, carriesData))
        return Role::Ornament;
    if (resemblesRow(line) || resemblesFace(line.tokens()) || fileLabelsIn(line) != FileLabels::None)
        return Role::Data;
    const auto [data, words] = tally(line.tokens());
    const bool opensFence = text.starts_with(U"```") && data == 0;
    return (words > 0 && words >= data) || opensFence || isDate(line.tokens()) ? Role::Prose : Role::Data;
}

/// Removes a comment that follows data on its line.
void dropTrailingComment(Line& line) {
    const std::u32string& text = line.text();
    const std::size_t mark = text.find(U" # ");
    if (mark != std::u32string::npos && mark + 3 < text.size() && isLetter(text[mark + 3]) &&
        !resemblesRow(line))
        line.blankOut(mark, text.size());
}

/// Removes the "Path:" from "Path: e2 e4", and returns it.
std::optional<Excerpt> dropLabel(Line& line) {
    const std::size_t colon = line.text().find(U':');
    const std::span tokens(line.tokens());
    const auto rest = std::ranges::find_if(tokens, [&](const Token& token) { return token.first > colon; });
    const Tally before = tally({tokens.begin(), rest});
    if (rest == tokens.end() || before.words == 0 || before.data > 0)
        return std::nullopt;
    if (const Tally after = tally({rest, tokens.end()}); after.data == 0 || after.words > 0)
        return std::nullopt;
    Excerpt label = line.excerpt(tokens.front().first, colon + 1);
    line.blankOut(0, colon + 1);
    return label;
}

/// Removes the "rook" from "e2 rook", and returns it. A sample copied from a table has its output so.
std::optional<Excerpt> dropOutput(Line& line) {
    const std::span tokens(line.tokens());
    const auto data = tokens.first(tokens.size() - namesAtEnd(tokens));
    if (data.empty() || data.size() == tokens.size())
        return std::nullopt;
    Line rest = line;
    rest.blankOut(data.back().end(), line.text().size());
    const auto [signs, words] = tally(data);
    const bool isCount = data.size() == 1 && data.front().isNumber();
    if (!resemblesRow(rest) && !isCount && (signs == 0 || words > 0))
        return std::nullopt;
    Excerpt output = line.excerpt(tokens[data.size()].first, tokens.back().end());
    line = std::move(rest);
    return output;
}

/// Removes the "1." or "1)" or bullet of a list item.
void dropListMarker(Line& line) {
    const std::u32string& text = line.text();
    const std::size_t first = text.find_first_not_of(U' ');
    const std::size_t sign = text.find_first_not_of(U"0123456789", first);
    if (sign == std::u32string::npos || sign + 2 >= text.size() || text[sign + 1] != ' ' ||
        text[sign + 2] == 'x')
        return;
    const bool marks = sign == first ? text[sign] == U'•' : text[sign] == '.' || text[sign] == ')';
    if (marks && isLetter(text[sign + 2]))
        line.blankOut(first, sign + 1);
}

bool couldBeSquare(const Line& line) {
    constexpr int shortestTitle = 4;
    const auto& text = line.text();
    const auto signs = std::ssize(text) - std::ranges::count(text, U' ');
    const bool stutters =
        signs == shortestTitle && line.tokens().size() == 1 && std::ranges::any_of(text, isDigit);
    return signs < shortestTitle || stutters ||
           std::ranges::any_of(line.tokens(), resemblesSquare, &Token::text);
}

class Sorter {
public:
    void add(std::string_view source, std::int64_t number) {
        if (const auto comment = commentIn(source)) {
            if (!std::exchange(m_commented, true))
                m_sheet.title = cleanTitle(*comment);
            return;
        }
        Line line(source, number);
        dropTrailingComment(line);
        for (const auto& aside : {dropOutput(line), dropLabel(line)}) {
            if (aside)
                note({Notice::Code::Skipped, *aside});
        }
        switch (roleOf(line)) {
        case Role::Blank: m_gap = true; break;
        case Role::Ornament: skip(line); break;
        case Role::Prose: addProse(line); break;
        case Role::Data: addData(std::move(line)); break;
        }
    }

    /// No puzzle has this many lines, so the parsers have enough to refuse it.
    bool full() const { return m_sheet.data.size() > Path::maxMoves + 2; }

    Sheet finish() {
        noteSkipped();
        return std::move(m_sheet);
    }

private:
    void skip(const Line& line) {
        m_gap = true;
        if (m_skipped)
            ++m_skipped->lineCount;
        else
            m_skipped = Notice{Notice::Code::Skipped, line.excerpt()};
    }

    void addProse(const Line& line) {
        skip(line);
        if (!m_prose)
            m_prose = line.excerpt();
        if (!m_sheet.firstProse)
            m_sheet.firstProse = m_prose;
        if (!m_sheet.nearlySquare && couldBeSquare(line))
            m_sheet.nearlySquare = line.excerpt();
    }

    void addData(Line line) {
        noteSkipped();
        dropListMarker(line);
        const bool first = m_sheet.data.empty();
        if (first && m_prose && m_sheet.title.empty() && !m_prose->text.starts_with("```"))
            m_sheet.title = cleanTitle(m_prose->text);
        m_sheet.data.push_back({std::move(line), m_gap && !first, first ? std::nullopt : m_prose});
        m_gap = false;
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
    std::optional<Excerpt> m_prose;
    std::optional<Notice> m_skipped;
};

} // namespace

std::optional<std::string_view> commentIn(std::string_view line) {
    line = trimmedFront(line);
    if (!line.starts_with('#'))
        return std::nullopt;
    line.remove_prefix(1);
    return line.empty() || isSpace(firstCodePoint(line).value) ? std::optional(line) : std::nullopt;
}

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
