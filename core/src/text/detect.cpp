#include "text/detect.h"

#include "text/characters.h"
#include "text/encoding.h"
#include "text/error.h"
#include "text/format.h"
#include "text/keyword_check.h"
#include "text/parse_path.h"
#include "text/path_scanner.h"
#include "text/role.h"

#include <lineup/internal/stream.h>
#include <lineup/internal/table.h>

namespace lineup::text {
namespace {

using Code = ReadError::Code;

bool allowsKind(const ReadOptions& options, Kind kind) {
    return !options.required || *options.required == kind;
}

/// Whether a text with two readings gets a `KindAssumed` notice. Requiring a kind leaves nothing to assume,
/// so a caller that still wants the notice asks for it by also preferring that kind.
bool wantsAssumptionNotice(const ReadOptions& options) {
    return !options.required || options.preferred == options.required;
}

Reading wrongKind(const PuzzleLines& lines, Kind required, Kind found) {
    return errorAt(Code::WrongKind, lines.data.front().line.excerpt(), static_cast<int>(required),
                   static_cast<int>(found));
}

Notice kindAssumed(const PuzzleLines& lines) {
    return {.code = Notice::Code::KindAssumed, .where = lines.data.front().line.excerpt()};
}

/// The kind that the text names or, failing that, the options do.
std::optional<Kind> suggestedKind(const PuzzleLines& lines, const ReadOptions& options) {
    if (const std::optional<Kind> named = namedKindOf(lines))
        return named;
    return options.required ? options.required : options.preferred;
}

/// Bare squares are lit squares if Highlights is suggested.
std::optional<Reading> readIfLitSquares(const PuzzleLines& lines, const ReadOptions& options) {
    if (suggestedKind(lines, options) != Kind::Highlights || !isBareSquares(lines))
        return std::nullopt;
    // A label, as in "Highlights: a6 a4", states the kind, so requiring another kind is an error. A title may
    // only mention highlights, so there the required kind wins.
    const bool isLabelled = hasKindInLabel(lines);
    if (!allowsKind(options, Kind::Highlights)) {
        if (isLabelled)
            return wrongKind(lines, *options.required, Kind::Highlights);
        return std::nullopt;
    }
    Reading reading = parseLitSquares(lines);
    const bool isKindCertain = isLabelled || (options.required && !options.preferred);
    if (reading.puzzle && !isKindCertain)
        reading.notices.push_back(kindAssumed(lines));
    return reading;
}

/// The same lines, parsed as each kind.
class Readings {
public:
    explicit Readings(const PuzzleLines& lines)
        : m_readings([&](Kind kind) { return formatOf(kind).parse(lines); }) {}

    bool works(Kind kind) const { return m_readings[kind].puzzle.has_value(); }
    Reading take(Kind kind) { return std::move(m_readings[kind]); }

    std::vector<Kind> workingKinds() const {
        std::vector<Kind> kinds;
        for (const Kind kind : allKinds) {
            if (works(kind))
                kinds.push_back(kind);
        }
        return kinds;
    }

    std::optional<Kind> firstFailingWith(Code code) const {
        for (const Kind kind : allKinds) {
            const std::optional<ReadError>& error = m_readings[kind].error;
            if (error && error->code == code)
                return kind;
        }
        return std::nullopt;
    }

private:
    PerKind<Reading> m_readings;
};

/// The most helpful error for lines that cannot be read as the required kind.
Reading errorForRequired(const PuzzleLines& lines, Readings& readings, Kind required) {
    const std::vector<Kind> working = readings.workingKinds();
    const Kind likeliest = likeliestKind(lines);
    if (!working.empty() && likeliest != required)
        return wrongKind(lines, required, working.front());
    // Highlights can also be a list of squares. For such a list, the path's parser names the bad square,
    // whereas the grid's parser would complain about cells.
    const bool isListOfSquares = likeliest == Kind::Path && containsSquare(lines.data.front().line);
    if (required == Kind::Highlights && isListOfSquares)
        return readings.take(Kind::Path);
    return readings.take(required);
}

/// For lines that read both as a path and as a die.
Reading settleAmbiguity(const PuzzleLines& lines, Readings& readings, const ReadOptions& options) {
    const std::optional<Kind> preferred = options.required ? options.required : suggestedKind(lines, options);
    if (!preferred || !readings.works(*preferred))
        return errorAt(Code::PathOrDice, lines.data.front().line.excerpt());
    Reading chosen = readings.take(*preferred);
    chosen.notices.push_back(kindAssumed(lines));
    return chosen;
}

/// Parses the lines as every kind. Returns the one reading that works, or the error of the likeliest kind.
Reading chooseReading(const PuzzleLines& lines, const ReadOptions& options) {
    if (lines.data.empty())
        return errorAt(Code::NoPuzzle, lines.skipped.front().excerpt());
    const auto fen = std::ranges::find_if(lines.data, containsFen, &DataLine::line);
    if (fen != lines.data.end())
        return errorAt(Code::Position, fen->line.excerpt());
    if (auto lit = readIfLitSquares(lines, options))
        return std::move(*lit);

    Readings readings(lines);
    if (options.required && !readings.works(*options.required))
        return errorForRequired(lines, readings, *options.required);
    if (options.required && !wantsAssumptionNotice(options))
        return readings.take(*options.required);

    const std::vector<Kind> working = readings.workingKinds();
    if (working.empty())
        return readings.take(likeliestKind(lines));
    if (working.size() > 1)
        return settleAmbiguity(lines, readings, options);
    // One kind may have failed only because a skipped line looks like its data. Report that error, or else
    // "b3 b4 b5" under a line that mentions a square would silently be read as a die.
    if (const auto kind = readings.firstFailingWith(Code::NearlyData))
        return readings.take(*kind);
    return readings.take(working.front());
}

bool looksLikeGridRow(const Line& line) {
    const Tokens tokens = line.tokens();
    const bool hasLitCell =
        std::ranges::count(tokens, U"x", &Token::text) > 0 && !hasType(tokens, TokenType::SquareShaped);
    return (isMostlyCells(line.text()) || hasLitCell || isRowOfBits(line)) &&
           !hasType(tokens, TokenType::Colour);
}

void noteAssumptions(Reading& reading, const PuzzleLines& lines, const ReadOptions& options,
                     ReadContext& context) {
    const Kind kind = kindOf(*reading.puzzle);
    noteUnusedStyle(reading.notices, lines.titleKeywords, *reading.puzzle);
    const bool hasOtherWords =
        !lines.skipped.empty() || lines.data.front().label || lines.hasComment || context.hasHeading;
    if (kind == Kind::Path && !suggestedKind(lines, options) && isBareSquares(lines)) {
        context.hasAssumedPath = true;
        if (hasOtherWords || context.hasLitSquares)
            reading.notices.push_back(
                {.code = Notice::Code::PathAssumed, .where = lines.data.front().line.excerpt()});
    }
    if (reliesOnDigits(lines, *reading.puzzle))
        context.hasAssumedDigits = true;
    context.noteStyles(lines.headerKeywords);
}

/// The error for the first word that would have changed an earlier puzzle.
std::optional<ReadError> findKeywordAgainstAssumptions(const Keywords& keywords, const ReadContext& context) {
    for (const Keyword& keyword : keywords) {
        const bool namesOtherStyle = keyword.style && keyword.style != Style::Digit;
        if ((context.hasAssumedPath && keyword.kind == Kind::Highlights) ||
            (context.hasAssumedDigits && namesOtherStyle))
            return keyword.inDoubt();
    }
    return std::nullopt;
}

/// "# Highlights" still holds after "# Harder ones", and "# Dice" after "# Dots".
void updateHeading(Keywords& heading, const Keywords& next) {
    if (next.empty())
        return;
    heading = kindsAmong(next).empty() ? kindsAmong(heading) : Keywords();
    std::ranges::copy(next, std::back_inserter(heading));
}

bool comesBefore(const Notice& one, const Notice& other) {
    if (one.where.line != other.where.line)
        return one.where.line < other.where.line;
    return one.code < other.code;
}

} // namespace

Kind likeliestKind(const PuzzleLines& lines) {
    PerKind<int> votes;
    for (const DataLine& data : lines.data) {
        if (looksLikeGridRow(data.line)) {
            ++votes[Kind::Highlights];
            continue;
        }
        const Tokens tokens = data.line.tokens();
        for (const Token& token : tokens) {
            const bool isFace = token.is(TokenType::Colour, TokenType::Face);
            const bool isSquare =
                token.is(TokenType::Square) || (!isFace && token.is(TokenType::SquareShaped));
            const bool isCount = token.is(TokenType::Number) && tokens.size() == 1;
            // "Ч" in "Ч 3" is no file's letter, but it may be a colour's initial.
            const bool isRussianInitial =
                token.text.size() == 1 && isLetter(token.text.front()) && token.text.front() > U'z';
            if (isFace || isRussianInitial)
                ++votes[Kind::Dice];
            if (isSquare || isCount)
                ++votes[Kind::Path];
        }
    }
    return std::ranges::max(allKinds, {}, [&](Kind kind) { return votes[kind]; });
}

bool isBareSquares(const PuzzleLines& lines) {
    const ScannedPath scanned = scanPath(lines);
    return !scanned.count && !scanned.hasMoveNotation && likeliestKind(lines) == Kind::Path;
}

std::optional<Reading> readIfExact(std::string_view text, std::int64_t firstLineNumber,
                                   const ReadOptions& options) {
    const LineCut comment = text.starts_with("# ") ? firstLine(text) : LineCut();
    text.remove_prefix(comment.bytes);
    const auto kind = kindByFirstByte(text);
    if (!kind || !allowsKind(options, *kind))
        return std::nullopt;
    auto result = formatOf(*kind).readExact(text, Path::maxMoves);
    auto* puzzle = std::get_if<Puzzle>(&result);
    if (!puzzle)
        return std::nullopt;
    Reading reading{.puzzle = std::move(*puzzle), .title = cleanTitle(commentIn(comment.line).value_or(""))};
    noteInvalidUtf8(reading.notices, comment.line, firstLineNumber);
    if (kind == Kind::Dice && !reading.title.empty())
        noteUnusedStyle(reading.notices, keywordsIn(Line(comment.line, firstLineNumber)), *reading.puzzle);
    return reading;
}

std::optional<Reading> readLeniently(std::string_view text, std::int64_t firstLineNumber,
                                     const ReadOptions& options, ReadContext& context) {
    if (looksBinary(text))
        return errorAt(Code::Binary, {.line = firstLineNumber});

    PuzzleLines lines = classifyLines(text, firstLineNumber);
    if (lines.data.empty() && lines.skipped.empty()) {
        updateHeading(context.heading, lines.titleKeywords);
        context.noteStyles(lines.titleKeywords);
        context.hasHeading = context.hasHeading || lines.hasComment;
        if (!context.unusedLastKeyword)
            context.unusedLastKeyword = findKeywordAgainstAssumptions(lines.titleKeywords, context);
        return std::nullopt;
    }
    lines.sectionKeywords = options.required ? stylesAmong(context.heading) : context.heading;
    Reading reading = chooseReading(lines, options);
    if (reading.puzzle) {
        if (auto unused = findUnusedKeyword(lines, *reading.puzzle, options.required))
            reading = {.error = std::move(unused)};
    }
    if (reading.error)
        blameInvalidUtf8(*reading.error, lines);
    // These two errors are about the whole text, so its title and skipped lines do not matter.
    if (lines.data.empty() || (reading.error && reading.error->code == Code::Position))
        return reading;
    if (reading.puzzle)
        noteAssumptions(reading, lines, options, context);
    reading.title = std::move(lines.title);
    reading.notices.insert(reading.notices.end(), lines.notices.begin(), lines.notices.end());
    if (reading.error)
        std::erase_if(reading.notices,
                      [&](const Notice& notice) { return notice.where.line == reading.error->where.line; });
    else
        noteInvalidUtf8(reading.notices, text, firstLineNumber);
    std::ranges::sort(reading.notices, comesBefore);
    return reading;
}

} // namespace lineup::text
