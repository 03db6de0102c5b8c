#include "text/format.h"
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
        const bool startsPair = i == 0 || moves[i].data != moves[i - 1].data || moves[i].listNumber;
        if (!startsPair || moves[i].data != moves[i + 1].data || moves[i + 1].listNumber ||
            moves[i + 1].piece || moves[i].squares.size() + moves[i + 1].squares.size() != 2)
            return {};
        pairs.push_back(moves[i]);
        pairs.back().squares.push_back(moves[i + 1].squares.front());
    }
    return pairs.size() > 1 && 2 * pairs.size() == moves.size() ? pairs : std::vector<WrittenMove>();
}

/// The first written move that does not start where the one before it ended.
const WrittenMove* firstDisconnected(WrittenMoves moves) {
    const auto found =
        std::ranges::adjacent_find(moves, [](const WrittenMove& before, const WrittenMove& move) {
            return move.squares.size() > 1 && move.squares.front() != before.squares.back();
        });
    return found == moves.end() ? nullptr : &found[1];
}

/// If `chained`, the e4 in "e2-e4 e4-e5" counts once.
Squares squaresOf(WrittenMoves moves, bool chained) {
    Squares squares;
    for (const WrittenMove& move : moves) {
        const bool repeats = chained && !squares.empty() && move.squares.size() > 1;
        squares.insert(squares.end(), move.squares.begin() + (repeats ? 1 : 0), move.squares.end());
    }
    return squares;
}

/// The first move number that has two moves after it, as in the game "1. e4 e5".
const WrittenMove* firstGameTurn(WrittenMoves moves) {
    for (std::size_t i = 0; i + 1 < moves.size(); ++i) {
        const bool hasReply = moves[i].isMoveNumber && !moves[i + 1].listNumber;
        const bool chained = moves[i + 1].squares.size() > 1 && !firstDisconnected(moves.subspan(i, 2));
        const bool endsLine = i + 2 == moves.size() || moves[i + 2].data != moves[i].data;
        const bool endsTurn = i + 2 == moves.size() || moves[i + 2].listNumber;
        if (hasReply && !chained && (endsTurn || (endsLine && moves[i + 1].data == moves[i].data)))
            return &moves[i];
    }
    return nullptr;
}

/// The first label that says that its square comes at another place than it does.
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
        if (step < lastStep || (isStart && !isFirst) || (label->has(TokenType::EndLabel) && !isLast) ||
            (isNext && !isStart && isFirst && !isLast))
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
    const bool mayBePawns = piece != Piece::WhitePawn && !fits(path, piece);
    const auto other = std::ranges::find_if(moves, [&](const WrittenMove& move) {
        return move.piece ? move.piece != piece : mayBePawns && move.squares.size() == 1;
    });
    return other == moves.end() ? nullptr : &*std::max(other, named);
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

/// Where a second list may begin. One path is either all on one line, or one square or move per line.
const WrittenMove* startOfSecondList(WrittenMoves moves, Kind kind) {
    const auto startsLine = [&](const WrittenMove& move) {
        return &move == moves.data() || (&move)[-1].data != move.data;
    };
    const bool onePerLine = std::ranges::all_of(moves, startsLine);
    const bool doubleSpaced =
        onePerLine &&
        std::ranges::all_of(moves.subspan(1), [](const WrittenMove& move) { return move.data->afterGap; });
    const bool allMoves = std::ranges::all_of(
        moves, [](const WrittenMove& move) { return move.squares.size() > 1 || move.listNumber; });
    const bool linesContinue = onePerLine || allMoves || kind == Kind::Highlights;
    std::optional<int> listNumber = moves.front().listNumber;
    for (const WrittenMove& move : moves.subspan(1)) {
        const bool renumbered = move.listNumber && listNumber && move.listNumber != *listNumber + 1 &&
                                (move.listNumber != 1 || listNumber != 1);
        const bool isNextNumber = move.listNumber && listNumber && move.listNumber == *listNumber + 1;
        const bool separated =
            move.data->titled || (move.data->afterGap && !doubleSpaced && !isNextNumber) || !linesContinue;
        if (renumbered || (startsLine(move) && separated))
            return &move;
        listNumber = move.listNumber ? move.listNumber : listNumber;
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
    const auto isListed = [](const WrittenMove& move) {
        return !move.gap.empty() && move.squares.size() == 1;
    };
    const WrittenMove* lastChange = nullptr;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        const WrittenMove& before = moves[i - 1];
        const WrittenMove& move = moves[i];
        if (!isListed(before) || !isListed(move)) {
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

/// With no count to check against, it is an error if a square may have been skipped or two paths joined.
std::optional<Reading> checkUncountedPath(const PuzzleLines& lines, WrittenMoves moves, Kind kind) {
    if (const Line* line = lines.findProse(mayHideSquare))
        return errorAt(Code::NearlyData, line->excerpt());
    if (const WrittenMove* move = startOfSecondList(moves, kind))
        return errorAt(Code::OnePathOrTwo, move->data->line.excerpt());
    if (const WrittenMove* move = secondListOnLine(moves)) {
        const Line& line = move->data->line;
        return errorAt(Code::OnePathOrTwo, line.excerpt(move->token->first, line.tokens().back().end()));
    }
    if (const WrittenMove* move = firstDisconnected(moves)) {
        const bool isList = move->data != move[-1].data && !move->listNumber;
        return isList ? errorAt(Code::OnePathOrTwo, move->data->line.excerpt())
                      : errorAt(Code::TwoPieces, move->where());
    }
    if (looksLikeMoveList(squaresOf(moves, true)))
        return errorAt(Code::MovesOrSquares, lines.data.front().line.excerpt());
    return std::nullopt;
}

} // namespace

bool isBareSquares(const PuzzleLines& lines) {
    const ScannedPath scanned = scanPath(lines);
    return !scanned.count && !scanned.hasMoveNotation && likeliestKind(lines) == Kind::Path;
}

Reading parseSquares(const PuzzleLines& lines, Kind kind) {
    ScannedPath scanned = scanPath(lines);
    const std::optional<int> count = scanned.count;
    const bool matchesCount = count && scanned.squareCount == *count + 1;
    std::vector<WrittenMove> moves = matchesCount ? std::vector<WrittenMove>() : pairSquares(scanned.moves);
    if (moves.empty() || firstDisconnected(moves))
        moves = std::move(scanned.moves);

    if (const WrittenMove* turn = matchesCount ? nullptr : firstGameTurn(moves))
        return errorAt(Code::Game, turn->data->line.excerpt());
    if (scanned.error)
        return {.error = std::move(scanned.error)};
    Squares squares = squaresOf(moves, !matchesCount && !firstDisconnected(moves));
    const int given = static_cast<int>(squares.size());
    if (given > Path::maxMoves + 1)
        return errorAt(Code::TooManyMoves, moves.back().where());
    if (count && given != *count + 1)
        return errorAt(Code::CountMismatch, scanned.countPlace, *count + 1, given);
    if (squares.empty())
        return errorAt(Code::NoPuzzle, lines.data.front().line.excerpt());
    if (const Line* line = lines.findProse(isReversedHeader))
        return errorAt(Code::LabelOrder, line->excerpt());
    if (const Label* label = firstMisplacedLabel(moves))
        return errorAt(Code::LabelOrder, label->where);
    if (auto error = count ? std::nullopt : checkUncountedPath(lines, moves, kind))
        return std::move(*error);
    const auto hasSquareBelowData = [&](const Line& line) {
        return line.number() > lines.data.back().line.number() && containsSquare(line);
    };
    if (const Line* line = lines.findProse(hasSquareBelowData))
        return errorAt(Code::NearlyData, line->excerpt());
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

} // namespace lineup::text
