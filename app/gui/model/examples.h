#pragma once

#include <lineup/puzzle.h>

#include <QString>

namespace lineup::app {

struct Example {
    QString title;
    Puzzle puzzle;
};

/// The ready-made puzzles of one kind.
struct KindDefaults {
    /// What Clear leaves. A cleared path is no puzzle at all.
    std::optional<Puzzle> blank;
    /// What the Examples menu offers.
    std::vector<Example> (*examples)();
    /// The index of the example that a new tab starts with.
    int firstExample;

    Puzzle firstPuzzle() const { return examples().at(firstExample).puzzle; }
};

const KindDefaults& defaultsFor(Kind kind);

} // namespace lineup::app
