#include "text/characters.h"
#include "text/encoding.h"
#include "text/format.h"
#include "text/role.h"

#include <lineup/internal/stream.h>
#include <lineup/internal/table.h>

namespace lineup::text {
namespace {

using Code = ReadError::Code;

/// Text in a judge's exact format, with or without a title, is always that kind.
std::optional<Reading> readIfExact(std::string_view text, std::int64_t firstLineNumber,
                                   const ReadOptions& options) {
    const LineCut comment = text.starts_with("# ") ? firstLine(text) : LineCut();
    text.remove_prefix(comment.bytes);
    const auto kind = kindByFirstByte(text);
    if (!kind || options.required.value_or(*kind) != *kind)
        return std::nullopt;
    auto result = formatOf(*kind).readExact(text, Path::maxMoves);
    auto* puzzle = std::get_if<Puzzle>(&result);
    if (!puzzle)
        return std::nullopt;
    Reading reading{.puzzle = std::move(*puzzle), .title = cleanTitle(commentIn(comment.line).value_or(""))};
    noteInvalidUtf8(reading.notices, comment.line, firstLineNumber);
    return reading;
}

Reading wrongKind(const PuzzleLines& lines, Kind required, Kind found) {
    return errorAt(Code::WrongKind, lines.data.front().line.excerpt(), static_cast<int>(required),
                   static_cast<int>(found));
}

/// Bare squares are lit squares if the text or, failing that, the options say Highlights.
std::optional<Reading> readIfLitSquares(const PuzzleLines& lines, const ReadOptions& options) {
    const auto asked = options.required ? options.required : options.preferred;
    if ((lines.namedKind ? lines.namedKind : asked) != Kind::Highlights || !isBareSquares(lines))
        return std::nullopt;
    // A title may only mention highlights, so it gets a notice, and a required kind overrules it.
    const bool isLabelled = lines.namedKind && lines.data.front().label;
    if (options.required.value_or(Kind::Highlights) != Kind::Highlights)
        return isLabelled ? std::optional(wrongKind(lines, *options.required, Kind::Highlights))
                          : std::nullopt;
    Reading reading = parseSquares(lines, Kind::Highlights);
    if (reading.puzzle && !isLabelled && (!options.required || options.preferred))
        reading.notices.push_back({Notice::Code::KindAssumed, lines.data.front().line.excerpt()});
    return reading;
}

/// Parses the lines as every kind. Returns the one reading that works, or the error of the likeliest kind.
Reading chooseReading(const PuzzleLines& lines, const ReadOptions& options) {
    if (lines.data.empty())
        return errorAt(Code::NoPuzzle, lines.skipped.front().excerpt());
    if (const auto fen = std::ranges::find_if(lines.data, containsFen, &DataLine::line);
        fen != lines.data.end())
        return errorAt(Code::Position, fen->line.excerpt());
    if (auto lit = readIfLitSquares(lines, options))
        return std::move(*lit);

    PerKind<Reading> readings([&](Kind kind) { return formatOf(kind).parse(lines); });
    const auto works = [&](Kind kind) { return readings[kind].puzzle.has_value(); };
    const auto workingCount = std::ranges::count_if(allKinds, works);
    const Excerpt start = lines.data.front().line.excerpt();

    // A kind that is both required and preferred falls through, to get the KindAssumed notice.
    if (options.required && (options.preferred != options.required || !works(*options.required))) {
        if (!works(*options.required) && workingCount > 0 && likeliestKind(lines) != *options.required)
            return wrongKind(lines, *options.required, *std::ranges::find_if(allKinds, works));
        // Highlights can be written as squares too, so an error in those is not about a grid.
        const bool hasSquares = options.required == Kind::Highlights && likeliestKind(lines) == Kind::Path &&
                                containsSquare(lines.data.front().line);
        return std::move(readings[hasSquares && workingCount == 0 ? Kind::Path : *options.required]);
    }
    if (workingCount == 0)
        return std::move(readings[likeliestKind(lines)]);
    if (workingCount == 1) {
        // "b3 b4 b5" is ambiguous, even if a skipped line with a square in it makes the path an error.
        const auto skipsData = [&](Kind kind) {
            return !works(kind) && readings[kind].error->code == Code::NearlyData;
        };
        if (std::ranges::any_of(allKinds, skipsData))
            return std::move(readings[*std::ranges::find_if(allKinds, skipsData)]);
        return std::move(readings[*std::ranges::find_if(allKinds, works)]);
    }
    const auto preferred = lines.namedKind && !options.required ? lines.namedKind : options.preferred;
    if (!preferred || !works(*preferred))
        return errorAt(Code::PathOrDice, start);
    Reading chosen = std::move(readings[*preferred]);
    chosen.notices.push_back({Notice::Code::KindAssumed, start});
    return chosen;
}

} // namespace

Kind likeliestKind(const PuzzleLines& lines) {
    PerKind<int> votes;
    for (const DataLine& data : lines.data) {
        const Tokens tokens = data.line.tokens();
        const bool hasLitCell =
            std::ranges::count(tokens, U"x", &Token::text) > 0 && !hasType(tokens, TokenType::SquareShaped);
        if ((isMostlyCells(data.line.text()) || hasLitCell) && !hasType(tokens, TokenType::Colour)) {
            ++votes[Kind::Highlights];
            continue;
        }
        for (const Token& token : tokens) {
            const bool face = token.is(TokenType::Colour, TokenType::Face);
            const bool square = token.is(TokenType::Square) || (!face && token.is(TokenType::SquareShaped));
            const bool count = token.is(TokenType::Number) && tokens.size() == 1;
            votes[Kind::Dice] += face ? 1 : 0;
            votes[Kind::Path] += square || count ? 1 : 0;
        }
    }
    return std::ranges::max(allKinds, {}, [&](Kind kind) { return votes[kind]; });
}

std::optional<Reading> readPuzzle(std::string_view text, std::int64_t firstLineNumber,
                                  const ReadOptions& options) {
    if (auto exact = readIfExact(text, firstLineNumber, options))
        return exact;
    if (looksBinary(text))
        return errorAt(Code::Binary, {firstLineNumber});

    PuzzleLines lines = classifyLines(text, firstLineNumber);
    if (lines.data.empty() && lines.skipped.empty())
        return std::nullopt;
    Reading reading = chooseReading(lines, options);
    if (reading.error)
        blameInvalidUtf8(*reading.error, lines);
    // These two errors are about the whole text, so its title and skipped lines do not matter.
    if (lines.data.empty() || (reading.error && reading.error->code == Code::Position))
        return reading;
    reading.title = std::move(lines.title);
    reading.notices.insert(reading.notices.end(), lines.notices.begin(), lines.notices.end());
    if (reading.error)
        std::erase_if(reading.notices,
                      [&](const Notice& notice) { return notice.where.line == reading.error->where.line; });
    else
        noteInvalidUtf8(reading.notices, text, firstLineNumber);
    std::ranges::sort(reading.notices, {},
                      [](const Notice& notice) { return std::pair(notice.where.line, notice.code); });
    return reading;
}

} // namespace lineup::text
