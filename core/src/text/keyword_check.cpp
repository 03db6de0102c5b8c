#include "text/keyword_check.h"

#include "text/characters.h"
#include "text/path_scanner.h"
#include "text/role.h"

#include <lineup/text/write.h>

#include <algorithm>

namespace lineup::text {
namespace {

Keywords keywordsOnData(const PuzzleLines& lines) {
    Keywords keywords;
    for (const DataLine& data : lines.data)
        keywords.insert(keywords.end(), data.keywords.begin(), data.keywords.end());
    return keywords;
}

Keywords kindsOnLastLine(const Keywords& keywords) {
    Keywords kinds = kindsAmong(keywords);
    const std::int64_t lastLine = kinds.empty() ? 0 : kinds.back().where.line;
    std::erase_if(kinds, [&](const Keyword& keyword) { return keyword.where.line != lastLine; });
    return kinds;
}

/// Those on the data or, failing that, on the last line above it that has any. A heading further up may be
/// that of a whole document.
Keywords nearestKinds(const PuzzleLines& lines) {
    const Keywords kinds = kindsAmong(keywordsOnData(lines));
    return kinds.empty() ? kindsOnLastLine(lines.titleKeywords) : kinds;
}

/// Spaces, line breaks and letter case do not count, and the count of a sample's output may follow.
bool isInJudgesFormat(const PuzzleLines& lines, const Puzzle& puzzle) {
    // On one line, a number before squares may as well count lit ones.
    if (kindOf(puzzle) == Kind::Path && lines.data.size() == 1)
        return false;
    std::u32string given;
    for (const DataLine& data : lines.data) {
        const bool hasJoinedFace =
            kindOf(puzzle) == Kind::Dice && hasType(data.line.tokens(), TokenType::Face);
        if (data.label || data.listNumber || data.hasBullet || !data.keywords.empty() || hasJoinedFace)
            return false;
        given += data.line.text();
    }
    std::u32string exact = folded(toText(puzzle));
    std::erase(given, ' ');
    std::erase_if(exact, [](char32_t c) { return c == ' ' || c == '\n'; });
    return given.starts_with(exact);
}

/// A list of the squares that are "not lit" is no list of lit ones.
std::optional<ReadError> findDeniedKind(const PuzzleLines& lines) {
    if (std::ranges::none_of(lines.data, containsSquare, &DataLine::line))
        return std::nullopt;
    for (const Keywords& keywords :
         {nearestKinds(lines), lines.otherKeywords, kindsOnLastLine(lines.sectionKeywords)}) {
        for (const Keyword& keyword : keywords) {
            if (keyword.isDenied && keyword.kind == Kind::Highlights)
                return keyword.inDoubt();
        }
    }
    return std::nullopt;
}

std::optional<ReadError> findUnusedKind(const PuzzleLines& lines, Kind kind) {
    Keywords named = nearestKinds(lines);
    std::ranges::copy(kindsAmong(lines.otherKeywords), std::back_inserter(named));
    const bool isNamed = std::ranges::count(named, kind, &Keyword::kind) > 0;
    for (const Keyword& keyword : named) {
        // Any list of squares could be lit ones, so that word is not outweighed by the word "path".
        const bool mustBeUsed = !isNamed || (kind == Kind::Path && keyword.kind == Kind::Highlights);
        if (keyword.kind != kind && mustBeUsed)
            return keyword.inDoubt();
    }
    // A heading may stand over several kinds, so it matters only where the data could be what it names.
    const Keywords heading = kindsOnLastLine(lines.sectionKeywords);
    const auto lit = std::ranges::find(heading, Kind::Highlights, &Keyword::kind);
    if (!named.empty() || kind != Kind::Path || lit == heading.end())
        return std::nullopt;
    const ScannedPath scanned = scanPath(lines);
    const bool isClearlyPath = std::ranges::count(heading, Kind::Path, &Keyword::kind) > 0 &&
                               (scanned.count || scanned.hasMoveNotation);
    return isClearlyPath ? std::nullopt : std::optional(lit->inDoubt());
}

/// Null if some face has each of the styles.
const Keyword* findUnusedStyle(const Keywords& keywords, const Puzzle& puzzle) {
    const auto* dice = std::get_if<Dice>(&puzzle);
    for (const Keyword& keyword : keywords) {
        if (keyword.style && (!dice || std::ranges::count(dice->faces(), *keyword.style, &Face::style) == 0))
            return &keyword;
    }
    return nullptr;
}

bool hasOnlyDigits(const Puzzle& puzzle) {
    const auto* dice = std::get_if<Dice>(&puzzle);
    const auto isDigit = [](const Face& face) { return face.style == Style::Digit; };
    return dice && std::ranges::all_of(dice->faces(), isDigit);
}

/// Like `findUnusedStyle`, for a heading, which may stand over several styles. It matters only if the die's
/// writer has shown no style, and may have relied on it.
const Keyword* findUnusedStyleInHeading(const Keywords& heading, const Puzzle& puzzle) {
    return hasOnlyDigits(puzzle) ? findUnusedStyle(heading, puzzle) : nullptr;
}

} // namespace

std::optional<Kind> namedKindOf(const PuzzleLines& lines) {
    Keywords kinds = nearestKinds(lines);
    if (kinds.empty())
        kinds = kindsAmong(lines.otherKeywords);
    if (kinds.empty())
        kinds = kindsOnLastLine(lines.sectionKeywords);
    if (kinds.empty() || std::ranges::count(kinds, kinds.front().kind, &Keyword::kind) < std::ssize(kinds))
        return std::nullopt;
    return kinds.front().kind;
}

bool hasKindInLabel(const PuzzleLines& lines) {
    return !kindsAmong(keywordsOnData(lines)).empty();
}

std::optional<ReadError> findUnusedKeyword(const PuzzleLines& lines, const Puzzle& puzzle,
                                           std::optional<Kind> required) {
    const Kind kind = kindOf(puzzle);
    const bool isExact = isInJudgesFormat(lines, puzzle);
    if (auto error = kind == Kind::Highlights ? findDeniedKind(lines) : std::nullopt)
        return error;
    if (hasKindInLabel(lines) || (!isExact && !required)) {
        if (auto error = findUnusedKind(lines, kind))
            return error;
    }
    Keywords styles = keywordsOnData(lines);
    if (kind == Kind::Dice) {
        std::ranges::copy(lines.headerKeywords, std::back_inserter(styles));
        std::ranges::copy(lines.otherKeywords, std::back_inserter(styles));
        if (!isExact)
            std::ranges::copy(lines.titleKeywords, std::back_inserter(styles));
    }
    const Keyword* unused = findUnusedStyle(styles, puzzle);
    if (!unused && !isExact && stylesAmong(styles).empty())
        unused = findUnusedStyleInHeading(lines.sectionKeywords, puzzle);
    return unused ? std::optional(unused->inDoubt()) : std::nullopt;
}

bool reliesOnDigits(const PuzzleLines& lines, const Puzzle& puzzle) {
    return hasOnlyDigits(puzzle) && !isInJudgesFormat(lines, puzzle);
}

void noteUnusedStyle(std::vector<Notice>& notices, const Keywords& inTitle, const Puzzle& puzzle) {
    const Keyword* unused = findUnusedStyle(inTitle, puzzle);
    if (unused && kindOf(puzzle) == Kind::Dice)
        notices.push_back({.code = Notice::Code::StyleUnused, .where = unused->where});
}

void noteUnusedHeading(std::vector<Notice>& notices, const Keywords& heading, const Puzzle& puzzle) {
    const Keyword* unused = findUnusedStyleInHeading(heading, puzzle);
    if (unused && std::ranges::count(notices, Notice::Code::StyleUnused, &Notice::code) == 0)
        notices.push_back({.code = Notice::Code::StyleUnused, .where = unused->where});
}

} // namespace lineup::text
