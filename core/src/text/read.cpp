#include "text/characters.h"
#include "text/detect.h"
#include "text/error.h"
#include "text/keyword_check.h"
#include "text/samples.h"

#include <lineup/internal/stream.h>

namespace lineup {
namespace {

std::vector<Reading> readUpTo(std::size_t maxReadings, std::string_view text, const ReadOptions& options) {
    std::vector<Reading> readings;
    PuzzleStream stream(options, [&](Reading&& reading) {
        readings.push_back(std::move(reading));
        return readings.size() < maxReadings;
    });
    stream.feed(text);
    stream.finish();
    return readings;
}

/// The first separator, or else the second puzzle's first line.
Excerpt startOfSecondPuzzle(std::string_view source) {
    std::string_view rest = source;
    for (std::int64_t number = 1; !rest.empty(); ++number) {
        const text::LineCut cut = text::firstLine(rest);
        if (text::isSeparatorLine(cut.line))
            return text::Line(cut.line, number).excerpt();
        rest.remove_prefix(cut.bytes);
    }
    const text::Samples found = text::findSamples(source.substr(0, maxPuzzleBytes), 1);
    return found.samples.size() > 1 ? found.samples[1].where : Excerpt();
}

} // namespace

std::string_view name(ReadError::Code code) {
    using enum ReadError::Code;
    switch (code) {
    case NoPuzzle: return "no-puzzle";
    case Binary: return "binary";
    case TooLarge: return "too-large";
    case SeveralPuzzles: return "several-puzzles";
    case TextInside: return "text-inside";
    case NearlyData: return "nearly-data";
    case WrongKind: return "wrong-kind";
    case PathOrDice: return "path-or-dice";
    case BadSquare: return "bad-square";
    case CountMismatch: return "count-mismatch";
    case TooManyMoves: return "too-many-moves";
    case MovesOrSquares: return "moves-or-squares";
    case OnePathOrTwo: return "one-path-or-two";
    case BadCell: return "bad-cell";
    case RowLength: return "row-length";
    case RowCount: return "row-count";
    case BadLabels: return "bad-labels";
    case BadColour: return "bad-colour";
    case BadNumber: return "bad-number";
    case MissingNumber: return "missing-number";
    case FaceCount: return "face-count";
    case NumberTwice: return "number-twice";
    case Game: return "game";
    case Position: return "position";
    case TwoPieces: return "two-pieces";
    case LabelOrder: return "label-order";
    case TwoShades: return "two-shades";
    case KindInDoubt: return "kind-in-doubt";
    case StyleInDoubt: return "style-in-doubt";
    case BrokenSample: return "broken-sample";
    case RtfFile: return "rtf-file";
    case WordFile: return "word-file";
    case PdfFile: return "pdf-file";
    case SquareCountMismatch: return "square-count-mismatch";
    }
    return {};
}

std::optional<Kind> likeliestKind(std::string_view text) {
    const text::PuzzleLines lines = text::classifyLines(text.substr(0, maxPuzzleBytes), 1);
    if (lines.data.empty())
        return std::nullopt;
    const bool isLitSquares = text::namedKindOf(lines) == Kind::Highlights && text::isBareSquares(lines);
    return isLitSquares ? Kind::Highlights : text::likeliestKind(lines);
}

std::optional<Puzzle> otherReadingOf(std::string_view text, Kind taken) {
    if (taken != Kind::Path && taken != Kind::Highlights)
        return std::nullopt;
    return read(text, {.required = taken == Kind::Path ? Kind::Highlights : Kind::Path}).puzzle;
}

Reading read(std::string_view text, const ReadOptions& options) {
    std::vector<Reading> readings = readUpTo(2, text, options);
    if (readings.size() > 1)
        return text::errorAt(ReadError::Code::SeveralPuzzles, startOfSecondPuzzle(text));
    return std::move(readings.front());
}

std::vector<Reading> readAll(std::string_view text, const ReadOptions& options) {
    return readUpTo(text.size() + 1, text, options);
}

} // namespace lineup
