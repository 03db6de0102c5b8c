#pragma once

#include "text/line.h"

// Words that stand before data and say what it is: "Path 1:", "start:", "n =".
namespace lineup::text {

struct Label {
    Excerpt where;
    std::vector<Token> tokens;

    bool has(TokenType type) const { return hasType(tokens, type); }
    /// True for "Path 1:", false for "Step 1:".
    bool namesPuzzle() const { return !has(TokenType::PlaceLabel); }
    /// The 2 of "Step 2:".
    std::optional<int> stepNumber() const;
    /// The 3 of "Lit (3):", or the `statedSquareCount`.
    const Token* squareCount() const;
};

/// Removes and returns "Path:" from "Path: e2 e4", or "top" from "top W 4".
std::optional<Label> removeLabel(Line& line);

/// The number of moves on a line such as "Input: 3", "n = 3" or "3 moves". Null for a heading such as
/// "Class: 7".
const Token* labelledCount(const Line& line);

/// The number of squares in words such as "3 lit squares" or "Lit squares (3)". Null for "Task 3 squares".
const Token* statedSquareCount(Tokens tokens);

/// Whether the line is a table's header that has the end of a move before its start, as "to,from" has, or
/// says "reversed".
bool isReversedHeader(const Line& line);

} // namespace lineup::text
