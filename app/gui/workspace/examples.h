#pragma once

#include <lineup/puzzle.h>

#include <QString>

namespace lineup::app {

struct Example {
    QString title;
    Puzzle puzzle;
};

/// What the Examples menu offers for a kind.
std::vector<Example> examples(Kind kind);

/// A puzzle that shows its kind's main idea, and the candidate whose proof shows it best.
struct WorkedExample {
    Puzzle puzzle;
    int candidate = 0;
};

WorkedExample workedExample(Kind kind);

} // namespace lineup::app
