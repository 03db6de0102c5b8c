#include "text/parse_path.h"

#include "text/error.h"
#include "text/path_scanner.h"
#include "text/role.h"

#include <algorithm>

namespace lineup::text {
namespace {

using Code = ReadError::Code;
using Squares = std::vector<Square>;
using WrittenMoves = std::span<const WrittenMove>;

/// Reads "e2 e4" on each line, or after each list number, as the move e2-e4. Empty unless all pair up.
std::vector<WrittenMove> pairSquares(WrittenMoves moves) {
    std::vector<WrittenMove> pairs;
    for (std::size_t i = 0; i + 1 < moves.size(); i += 2) {
        const WrittenMove& from = moves[i];
        const WrittenMove& to = moves[i + 1];
        const bool startsLine = i == 0 || from.data != moves[i - 1].data;
        const bool startsPair = startsLine || from.listNumber;
        const bool endsPair = to.data == from.data && !to.listNumber && !to.piece;
        const bool areSingleSquares = from.squares.size() == 1 && to.squares.size() == 1;
        if (!startsPair || !endsPair || !areSingleSquares)
            return {};
        pairs.push_back(from);
        pairs.back().squares.push_back(to.squares.front());
    }
    if (pairs.size() < 2 || moves.size() % 2 != 0)
        return {};
    return pairs;
}

/// The first written move that does not start where the one before it ended.
const WrittenMove* firstDisconnected(WrittenMoves moves) {
    const auto found =
        std::ranges::adjacent_find(moves, [](const WrittenMove& before, const WrittenMove& move) {
            return move.squares.size() > 1 && move.squares.front() != before.squares.back();
        });
    return found == moves.end() ? nullptr : &*std::next(found);
}

Squares allSquaresOf(WrittenMoves moves) {
    Squares squares;
    for (const WrittenMove& move : moves)
        squares.insert(squares.end(), move.squares.begin(), move.squares.end());
    return squares;
}

/// The e4 in "e2-e4 e4-e5" counts once.
Squares chainedSquaresOf(WrittenMoves moves) {
    Squares squares;
    for (const WrittenMove& move : moves) {
        const bool repeatsLast = !squares.empty() && move.squares.size() > 1;
        squares.insert(squares.end(), move.squares.begin() + (repeatsLast ? 1 : 0), move.squares.end());
    }
    return squares;
}

/// The first move number that has two moves after it, as in the game "1. e4 e5".
const WrittenMove* firstGameTurn(WrittenMoves moves) {
    for (std::size_t i = 0; i + 1 < moves.size(); ++i) {
        const WrittenMove& move = moves[i];
        const WrittenMove& reply = moves[i + 1];
        if (!move.isMoveNumber || reply.listNumber)
            continue;
        const bool isChained = reply.squares.size() > 1 && reply.squares.front() == move.squares.back();
        if (isChained)
            continue;
        if (i + 2 == moves.size())
            return &move;
        const WrittenMove& next = moves[i + 2];
        const bool replyEndsLine = reply.data == move.data && next.data != move.data;
        if (next.listNumber || replyEndsLine)
            return &move;
    }
    return nullptr;
}

/// The first label that contradicts its square's position, such as "start" on the second square.
const Label* firstMisplacedLabel(WrittenMoves moves) {
    int lastStep = 0;
    for (const WrittenMove& move : moves) {
        const std::optional<Label>& label = move.data->label;
        if (!label)
            continue;
        const bool isFirst = move.data == moves.front().data;
        const bool isLast = move.data == moves.back().data;
        const bool isStart = label->has(TokenType::StartLabel);
        const bool isNext = label->has(TokenType::NextLabel);
        const int step = label->stepNumber().value_or(lastStep);
        const bool startsLate = isStart && !isFirst;
        const bool endsEarly = label->has(TokenType::EndLabel) && !isLast;
        const bool followsNothing = isNext && !isStart && isFirst && !isLast;
        if (step < lastStep || startsLate || endsEarly || followsNothing || label->has(TokenType::Reversal))
            return &*label;
        lastStep = step;
    }
    return nullptr;
}

/// The first move by a second piece. A move with no letter counts as a pawn's, unless the named piece can
/// walk the whole path.
const WrittenMove* firstMoveOfSecondPiece(WrittenMoves moves, const Path& path) {
    const auto named =
        std::ranges::find_if(moves, [](const WrittenMove& move) { return move.piece.has_value(); });
    if (named == moves.end())
        return nullptr;
    const Piece piece = *named->piece;
    const bool noLetterMeansPawn = piece != Piece::WhitePawn && !fits(path, piece);
    const auto other = std::ranges::find_if(moves, [&](const WrittenMove& move) {
        if (move.piece)
            return move.piece != piece;
        return noLetterMeansPawn && move.squares.size() == 1;
    });
    if (other == moves.end())
        return nullptr;
    const auto later = std::max(other, named);
    return &*later;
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

bool isOnePerLine(WrittenMoves moves) {
    return std::ranges::adjacent_find(moves, {}, &WrittenMove::data) == moves.end();
}

/// Lit squares may wrap. They may be two lists if a list's item has several, or if two lines have several and
/// no comma leads on.
bool isOneWrappedList(WrittenMoves moves) {
    int listCount = 0;
    const DataLine* counted = nullptr;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        const DataLine* data = moves[i].data;
        if (data != moves[i - 1].data || data == counted)
            continue;
        counted = data;
        if (moves[i - 1].listNumber || data->hasBullet)
            return false;
        const std::u32string& text = data->line.text();
        if (text[text.find_last_not_of(U' ')] != ',')
            ++listCount;
    }
    return listCount < 2;
}

/// Whether one list can go on over these lines. A path is either all on one line, or has one square on each
/// line, or is written as moves.
bool mayContinueOverLines(WrittenMoves moves, Kind kind) {
    const auto isMove = [](const WrittenMove& move) { return move.squares.size() > 1 || move.listNumber; };
    if (kind == Kind::Highlights)
        return isOneWrappedList(moves);
    return isOnePerLine(moves) || std::ranges::all_of(moves, isMove);
}

bool isDoubleSpaced(WrittenMoves moves) {
    const auto isAfterGap = [](const WrittenMove& move) { return move.data->afterGap; };
    return isOnePerLine(moves) && std::ranges::all_of(moves.subspan(1), isAfterGap);
}

/// Where a second list may begin: at a break in the numbering, or on a line that is set apart.
const WrittenMove* startOfSecondList(WrittenMoves moves, Kind kind) {
    const bool doubleSpaced = isDoubleSpaced(moves);
    const bool linesContinue = mayContinueOverLines(moves, kind);
    std::optional<int> lastNumber = moves.front().listNumber;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        const WrittenMove& move = moves[i];
        const bool bothNumbered = move.listNumber && lastNumber;
        const bool isNextNumber = bothNumbered && move.listNumber == *lastNumber + 1;
        // Markdown lets every item be "1.".
        const bool repeatsOne = move.listNumber == 1 && lastNumber == 1;
        if (bothNumbered && !isNextNumber && !repeatsOne)
            return &move;
        const bool startsLine = move.data != moves[i - 1].data;
        const bool isAfterBreak = move.data->afterGap && !doubleSpaced && !isNextNumber;
        const bool hasOwnAnswer = move.data->hadOutput && move.squares.size() > 1;
        if (startsLine && (move.data->titled || hasOwnAnswer || isAfterBreak || !linesContinue))
            return &move;
        if (move.listNumber)
            lastNumber = move.listNumber;
    }
    return nullptr;
}

/// Where a second list begins on one line: at "g1" in "e2 e4; g1 f3". One list has one sort of separator.
/// Commas and spaces get mixed by accident, so they divide lists only if both sides have several squares.
const WrittenMove* secondListOnLine(WrittenMoves moves) {
    const auto divides = [](const WrittenMove& move) {
        return move.gap.find_first_of(";|/\t)]}\"") != std::string::npos;
    };
    // A move such as "e4-e5" says where it starts, so `firstDisconnected` checks it.
    const auto isSquareAfterSeparator = [](const WrittenMove& move) {
        return !move.gap.empty() && move.squares.size() == 1;
    };
    const WrittenMove* lastChange = nullptr;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        const WrittenMove& before = moves[i - 1];
        const WrittenMove& move = moves[i];
        // "e2-e3/e4" and "e2-e3 (e4)" offer a choice.
        if (before.squares.size() > 1 && isSquareAfterSeparator(move) &&
            move.gap.find_first_of("/|(") != std::string::npos)
            return &move;
        if (!isSquareAfterSeparator(before) || !isSquareAfterSeparator(move)) {
            lastChange = nullptr;
        } else if (before.gap != move.gap) {
            if (divides(before) || divides(move))
                return divides(move) ? &move : &before;
            if (lastChange)
                return lastChange;
            lastChange = &move;
        }
    }
    return nullptr;
}

/// A list's items are steps of one path only if none has several moves. Null if they are.
const WrittenMove* secondListedExercise(WrittenMoves moves) {
    const auto isExercise = [](const WrittenMove& move) {
        return move.listNumber && move.squares.size() > 2;
    };
    if (std::ranges::none_of(moves, isExercise))
        return nullptr;
    const auto isListed = [](const WrittenMove& move) { return move.listNumber.has_value(); };
    const auto second = std::find_if(moves.begin() + 1, moves.end(), isListed);
    return second == moves.end() ? nullptr : &*second;
}

/// With no count to check against, it is an error if a square may have been skipped or two paths joined.
std::optional<Reading> checkUncountedPath(const PuzzleLines& lines, WrittenMoves moves, Kind kind) {
    if (const Line* line = lines.findProse(mayHideSquare))
        return errorAt(Code::NearlyData, line->excerpt());
    if (const WrittenMove* move = startOfSecondList(moves, kind))
        return errorAt(Code::OnePathOrTwo, move->data->line.excerpt());
    if (const WrittenMove* move = secondListedExercise(moves))
        return errorAt(Code::OnePathOrTwo, move->data->line.excerpt());
    if (const WrittenMove* move = secondListOnLine(moves)) {
        const Line& line = move->data->line;
        return errorAt(Code::OnePathOrTwo, line.excerpt(move->token->first, line.tokens().back().end()));
    }
    if (const WrittenMove* move = firstDisconnected(moves)) {
        const bool startsUnnumberedLine = move->data != std::prev(move)->data && !move->listNumber;
        return startsUnnumberedLine ? errorAt(Code::OnePathOrTwo, move->data->line.excerpt())
                                    : errorAt(Code::TwoPieces, move->where());
    }
    if (looksLikeMoveList(chainedSquaresOf(moves)))
        return errorAt(Code::MovesOrSquares, lines.data.front().line.excerpt());
    return std::nullopt;
}

/// An error if a table's header or a label contradicts the order of the squares.
std::optional<Reading> checkLabels(const PuzzleLines& lines, WrittenMoves moves) {
    if (const Line* line = lines.findProse(isReversedHeader))
        return errorAt(Code::LabelOrder, line->excerpt());
    if (const Label* label = firstMisplacedLabel(moves))
        return errorAt(Code::LabelOrder, label->where);
    return std::nullopt;
}

const Line* proseWithSquareBelowData(const PuzzleLines& lines) {
    const std::int64_t lastDataLine = lines.data.back().line.number();
    return lines.findProse(
        [&](const Line& line) { return line.number() > lastDataLine && containsSquare(line); });
}

/// Reads "e2 e4" and then "e4 e5" as two moves. Changes nothing unless each pair starts where the last ended.
std::vector<WrittenMove> pairedIfChained(std::vector<WrittenMove> moves) {
    std::vector<WrittenMove> pairs = pairSquares(moves);
    if (pairs.empty() || firstDisconnected(pairs))
        return moves;
    return pairs;
}

/// `stated` is a number on that line, or null.
std::optional<Reading> checkCount(const Line& line, const Token* stated, int squareCount) {
    if (!stated || stated->value() == squareCount)
        return std::nullopt;
    return errorAt(Code::SquareCountMismatch, line.excerpt(*stated), stated->value(), squareCount);
}

/// An error if the words around a list give another number of lit squares.
std::optional<Reading> checkLitCount(const PuzzleLines& lines, int litCount) {
    for (const Line& line : lines.skipped) {
        if (auto error = checkCount(line, statedSquareCount(line.tokens()), litCount))
            return error;
    }
    for (const DataLine& data : lines.data) {
        if (auto error = checkCount(data.line, data.label ? data.label->squareCount() : nullptr, litCount))
            return error;
    }
    return std::nullopt;
}

/// The same for a path, as in "Path (3 squares):". A number of moves is its count, and a title may give a
/// distance.
std::optional<Reading> checkSquaresInLabel(const PuzzleLines& lines, int squareCount) {
    const DataLine& first = lines.data.front();
    if (!first.label || first.label->has(TokenType::CountLabel))
        return std::nullopt;
    return checkCount(first.line, statedSquareCount(first.label->tokens), squareCount);
}

Reading readingOf(Squares squares, WrittenMoves moves, Kind kind) {
    if (kind == Kind::Highlights) {
        Highlights highlights;
        for (const Square square : squares)
            highlights.lit.insert(square);
        return {.puzzle = highlights};
    }
    Path path = *Path::through(std::move(squares));
    if (const WrittenMove* move = firstMoveOfSecondPiece(moves, path))
        return errorAt(Code::TwoPieces, move->where());
    return {.puzzle = std::move(path)};
}

Reading parseSquares(const PuzzleLines& lines, Kind kind) {
    ScannedPath scanned = scanPath(lines);
    const std::optional<int> count = scanned.count;
    const bool matchesCount = count && scanned.squareCount == *count + 1;
    std::vector<WrittenMove> moves = std::move(scanned.moves);
    if (!matchesCount && kind == Kind::Path) {
        moves = pairedIfChained(std::move(moves));
        if (const WrittenMove* turn = firstGameTurn(moves))
            return errorAt(Code::Game, turn->data->line.excerpt());
    }
    if (scanned.error)
        return {.error = std::move(scanned.error)};

    const bool isChained = !matchesCount && !firstDisconnected(moves);
    Squares squares = isChained ? chainedSquaresOf(moves) : allSquaresOf(moves);
    const int given = static_cast<int>(squares.size());
    if (given > Path::maxMoves + 1)
        return errorAt(Code::TooManyMoves, moves.back().where());
    if (count && given != *count + 1)
        return errorAt(Code::CountMismatch, scanned.countPlace, *count + 1, given);
    if (squares.empty())
        return errorAt(Code::NoPuzzle, lines.data.front().line.excerpt());
    if (auto error = checkLabels(lines, moves))
        return std::move(*error);
    if (!count) {
        if (auto error = checkUncountedPath(lines, moves, kind))
            return std::move(*error);
    }
    if (const Line* line = proseWithSquareBelowData(lines))
        return errorAt(Code::NearlyData, line->excerpt());
    Reading reading = readingOf(std::move(squares), moves, kind);
    if (!reading.puzzle)
        return reading;
    const auto* highlights = std::get_if<Highlights>(&*reading.puzzle);
    std::optional<Reading> error =
        highlights ? checkLitCount(lines, highlights->lit.size()) : checkSquaresInLabel(lines, given);
    return error ? std::move(*error) : std::move(reading);
}

} // namespace

Reading parsePath(const PuzzleLines& lines) {
    return parseSquares(lines, Kind::Path);
}

Reading parseLitSquares(const PuzzleLines& lines) {
    return parseSquares(lines, Kind::Highlights);
}

} // namespace lineup::text
