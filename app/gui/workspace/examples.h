#pragma once

#include <lineup/puzzle.h>

#include <QString>

namespace lineup::app {

struct Example {
    QString title;
    Puzzle puzzle;
};

/// What the workspace needs to know about one kind of puzzle.
struct Starters {
    /// What Clear leaves. A path has no such thing.
    std::optional<Puzzle> (*blank)();
    /// What the Examples menu offers.
    std::vector<Example> (*examples)();
    /// The place among those of one that shows the kind's main idea, and whose proof shows it best.
    int worked;
    std::string_view witness;

    Puzzle workedPuzzle() const { return examples().at(worked).puzzle; }
};

const Starters& startersFor(Kind kind);

} // namespace lineup::app
