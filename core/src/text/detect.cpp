#include "text/characters.h"
#include "text/format.h"
#include "text/notation.h"
#include "text/vocabulary.h"

#include <lineup/internal/stream.h>
#include <lineup/internal/table.h>

namespace lineup::text {
namespace {

using Code = ReadError::Code;

/// Text in a judge's exact format, with or without a title, is always that kind.
std::optional<Reading> readIfExact(std::string_view text, const ReadOptions& options) {
    std::string_view title;
    if (text.starts_with("# ")) {
        const LineCut cut = firstLine(text);
        title = cut.line.substr(2);
        text.remove_prefix(cut.bytes);
    }
    const auto kind = kindByFirstByte(text);
    if (!kind || options.required.value_or(*kind) != *kind)
        return std::nullopt;
    auto result = formatOf(*kind).readExact(text, Path::maxMoves);
    if (auto* puzzle = std::get_if<Puzzle>(&result))
        return Reading{.puzzle = std::move(*puzzle), .title = cleanTitle(title)};
    return std::nullopt;
}

/// Parses the sheet as every kind, and takes the one reading that works or explains the likeliest.
Reading chooseReading(const Sheet& sheet, const ReadOptions& options) {
    PerKind<Reading> readings([&](Kind kind) { return formatOf(kind).parse(sheet); });
    const auto works = [&](Kind kind) { return readings[kind].puzzle.has_value(); };
    const auto workingCount = std::ranges::count_if(allKinds, works);
    const Excerpt start = sheet.data.front().line.excerpt();

    // A kind that is preferred as well as required still gets its notice of a second reading.
    if (options.required && (options.preferred != options.required || !works(*options.required))) {
        if (!works(*options.required) && workingCount > 0 && likeliestKind(sheet) != *options.required)
            return refusal(Code::WrongKind, start);
        return std::move(readings[*options.required]);
    }
    if (workingCount == 0)
        return std::move(readings[likeliestKind(sheet)]);
    if (workingCount == 1) {
        // Squares such as "b3 b4 b5" are faces too. They are no surer a die because a line spoils the path.
        const auto spoilt = [&](Kind kind) {
            return !works(kind) && readings[kind].error->code == Code::NearlyData;
        };
        if (std::ranges::any_of(allKinds, spoilt))
            return std::move(readings[*std::ranges::find_if(allKinds, spoilt)]);
        return std::move(readings[*std::ranges::find_if(allKinds, works)]);
    }
    if (!options.preferred || !works(*options.preferred))
        return refusal(Code::PathOrDice, start);
    Reading chosen = std::move(readings[*options.preferred]);
    chosen.notices.push_back({Notice::Code::KindAssumed, start});
    return chosen;
}

} // namespace

Kind likeliestKind(const Sheet& sheet) {
    PerKind<int> votes;
    for (const DataLine& data : sheet.data) {
        const auto& tokens = data.line.tokens();
        const bool onlyMarks = std::ranges::count(tokens, U"x", &Token::text) > 0 &&
                               std::ranges::none_of(tokens, resemblesSquare, &Token::text);
        if ((resemblesRow(data.line) || onlyMarks) &&
            std::ranges::none_of(tokens, [](const Token& t) { return colourIn(t.text).has_value(); })) {
            ++votes[Kind::Highlights];
            continue;
        }
        for (const Token& token : tokens) {
            const bool face = colourIn(token.text) || compactFaceIn(token.text);
            const bool square = namesSquare(data.line, token) || (!face && resemblesSquare(token.text));
            votes[Kind::Dice] += face ? 1 : 0;
            votes[Kind::Path] += square || (token.isNumber() && tokens.size() == 1) ? 1 : 0;
        }
    }
    return std::ranges::max(allKinds, {}, [&](Kind kind) { return votes[kind]; });
}

std::optional<Reading> readPuzzle(std::string_view text, std::int64_t firstLineNumber,
                                  const ReadOptions& options) {
    if (auto exact = readIfExact(text, options))
        return exact;
    if (looksBinary(text))
        return refusal(Code::Binary, {firstLineNumber});

    Sheet sheet = sortLines(text, firstLineNumber);
    if (sheet.data.empty())
        return sheet.skipped.prose ? std::optional(refusal(Code::NoPuzzle, *sheet.skipped.prose))
                                   : std::nullopt;
    if (const auto position = std::ranges::find_if(sheet.data, holdsPosition, &DataLine::line);
        position != sheet.data.end())
        return refusal(Code::Position, position->line.excerpt());
    Reading reading = chooseReading(sheet, options);
    reading.title = std::move(sheet.title);
    reading.notices.insert(reading.notices.end(), sheet.notices.begin(), sheet.notices.end());
    if (reading.error)
        std::erase_if(reading.notices,
                      [&](const Notice& notice) { return notice.where.line == reading.error->where.line; });
    std::ranges::sort(reading.notices, {},
                      [](const Notice& notice) { return std::pair(notice.where.line, notice.code); });
    return reading;
}

} // namespace lineup::text
