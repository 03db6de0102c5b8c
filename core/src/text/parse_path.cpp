#include "text/format.h"
#include "text/runs.h"

#include <algorithm>

namespace lineup::text {
namespace {

using Code = ReadError::Code;
using Squares = std::vector<Square>;

/// Joins two squares that stand alone on a line, or after a number, into one move.
std::vector<Run> paired(std::span<const Run> runs) {
    std::vector<Run> moves;
    for (std::size_t i = 0; i + 1 < runs.size(); i += 2) {
        const bool alone = i == 0 || runs[i].line != runs[i - 1].line || runs[i].item;
        if (!alone || runs[i].line != runs[i + 1].line || runs[i + 1].item || runs[i + 1].move.piece ||
            runs[i].move.squares.size() + runs[i + 1].move.squares.size() != 2)
            return {};
        moves.push_back(runs[i]);
        moves.back().move.squares.push_back(runs[i + 1].move.squares.front());
    }
    return moves.size() > 1 && 2 * moves.size() == runs.size() ? moves : std::vector<Run>();
}

/// The first written move that does not start where the one before it ended.
const Run* firstBreak(std::span<const Run> runs) {
    const auto found = std::ranges::adjacent_find(runs, [](const Run& before, const Run& run) {
        return run.move.squares.size() > 1 && run.move.squares.front() != before.move.squares.back();
    });
    return found == runs.end() ? nullptr : &found[1];
}

/// Chained, a move's first square is the last one again, and counts once.
Squares squaresOf(std::span<const Run> runs, bool chained) {
    Squares squares;
    for (const Run& run : runs) {
        const bool repeats = chained && !squares.empty() && run.move.squares.size() > 1;
        squares.insert(squares.end(), run.move.squares.begin() + (repeats ? 1 : 0), run.move.squares.end());
    }
    return squares;
}

/// In a game, a move number stands before two moves: White's and Black's.
const Run* firstTurn(std::span<const Run> runs) {
    for (std::size_t i = 0; i + 1 < runs.size(); ++i) {
        const bool replied = runs[i].moveNumber && runs[i + 1].line == runs[i].line && !runs[i + 1].item;
        const bool chained = runs[i + 1].move.squares.size() > 1 && !firstBreak(runs.subspan(i, 2));
        if (replied && !chained &&
            (i + 2 == runs.size() || runs[i + 2].item || runs[i + 2].line != runs[i].line))
            return &runs[i];
    }
    return nullptr;
}

/// A move with another piece's letter or, where the named piece cannot walk the path, one with none: a
/// pawn's.
const Run* secondPiece(std::span<const Run> runs, const Path& path) {
    const auto named = std::ranges::find_if(runs, [](const Run& run) { return run.move.piece.has_value(); });
    if (named == runs.end())
        return nullptr;
    const Piece piece = *named->move.piece;
    const bool mayBePawns = piece != Piece::WhitePawn && !fits(path, piece);
    const auto other = std::ranges::find_if(runs, [&](const Run& run) {
        return run.move.piece ? run.move.piece != piece : mayBePawns && run.move.squares.size() == 1;
    });
    return other == runs.end() ? nullptr : &*std::max(other, named);
}

/// "e2 e4 e4 e5": every pair of squares starts where the one before it ended.
bool looksLikeMoveList(const Squares& squares) {
    if (squares.size() < 4 || squares.size() % 2 != 0)
        return false;
    for (std::size_t i = 2; i < squares.size(); i += 2) {
        if (squares[i] != squares[i - 1])
            return false;
    }
    return true;
}

/// Where a second list may begin. One path stands on one line, or a square or a move to a line.
const Run* secondList(std::span<const Run> runs) {
    const auto startsLine = [&](const Run& run) {
        return &run == runs.data() || (&run)[-1].line != run.line;
    };
    const bool onePerLine = std::ranges::all_of(runs, startsLine);
    const bool doubleSpaced =
        onePerLine && std::ranges::all_of(runs.subspan(1), [](const Run& run) { return run.line->afterGap; });
    const bool allMoves =
        std::ranges::all_of(runs, [](const Run& run) { return run.move.squares.size() > 1 || run.item; });
    std::optional<int> item = runs.front().item;
    for (const Run& run : runs.subspan(1)) {
        const bool renumbered = run.item && item && run.item != *item + 1 && (run.item != 1 || item != 1);
        const bool countsOn = run.item && item && run.item == *item + 1;
        const bool parted = run.line->titled || (run.line->afterGap && !doubleSpaced && !countsOn) ||
                            !(onePerLine || allMoves);
        if (renumbered || (startsLine(run) && parted))
            return &run;
        item = run.item ? run.item : item;
    }
    return nullptr;
}

/// With no count to confirm the squares, anything that could hide one, or join two paths, is an error.
std::optional<Reading> doubtAbout(const Sheet& sheet, std::span<const Run> runs) {
    if (sheet.skipped.nearlySquare)
        return refusal(Code::NearlyData, *sheet.skipped.nearlySquare);
    if (const Run* run = secondList(runs))
        return refusal(Code::OnePathOrTwo, run->line->line.excerpt());
    if (const Run* run = firstBreak(runs)) {
        const bool isList = run->line != run[-1].line && !run->item;
        return isList ? refusal(Code::OnePathOrTwo, run->line->line.excerpt())
                      : refusal(Code::TwoPieces, run->where());
    }
    if (looksLikeMoveList(squaresOf(runs, true)))
        return refusal(Code::MovesOrSquares, sheet.data.front().line.excerpt());
    return std::nullopt;
}

} // namespace

Reading parsePath(const Sheet& sheet) {
    Runs written = runsIn(sheet);
    const std::optional<int> count = written.count;
    const bool asWritten = count && written.squareCount == *count + 1;
    std::vector<Run> runs = asWritten ? std::vector<Run>() : paired(written.runs);
    if (runs.empty() || firstBreak(runs))
        runs = std::move(written.runs);

    if (const Run* turn = asWritten ? nullptr : firstTurn(runs))
        return refusal(Code::Game, turn->line->line.excerpt());
    if (written.fault)
        return std::move(*written.fault);
    Squares squares = squaresOf(runs, !asWritten && !firstBreak(runs));
    const int given = static_cast<int>(squares.size());
    if (given > Path::maxMoves + 1)
        return refusal(Code::TooManyMoves, runs.back().where());
    if (count && given != *count + 1)
        return refusal(Code::CountMismatch, written.countPlace, *count + 1, given);
    if (squares.empty())
        return refusal(Code::NoPuzzle, sheet.data.front().line.excerpt());
    if (auto doubt = count ? std::nullopt : doubtAbout(sheet, runs))
        return std::move(*doubt);
    if (sheet.skipped.squareBelow)
        return refusal(Code::NearlyData, *sheet.skipped.squareBelow);
    Path path = *Path::through(std::move(squares));
    if (const Run* run = secondPiece(runs, path))
        return refusal(Code::TwoPieces, run->where());
    return {.puzzle = std::move(path)};
}

} // namespace lineup::text
