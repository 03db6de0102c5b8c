#pragma once

#include "text/notation.h"
#include "text/sheet.h"

// The words of a path, before it is known whether they make one.
namespace lineup::text {

/// Squares that are written as one: "e4", "Ng1-f3" or "e2 → e4 → e5".
struct Run {
    Move move;
    const DataLine* line = nullptr;
    const Token* token = nullptr;
    std::optional<int> item{}; ///< The number in front of it.
    bool moveNumber = false;

    Excerpt where() const { return line->line.excerpt(*token); }
};

struct Runs {
    std::optional<int> count;
    Excerpt countPlace;
    std::vector<Run> runs;
    int squareCount = 0;
    /// The first word that does not belong. The rest is still read, since a game explains any fault in it.
    std::optional<Reading> fault;
};

Runs runsIn(const Sheet& sheet);

} // namespace lineup::text
