#pragma once

#include "gui/model/round.h"

#include <lineup/internal/lessons.h>
#include <lineup/internal/table.h>

#include <map>

namespace lineup::app {

/// The pupil's progress with one kind of puzzle.
struct KindProgress {
    Level level = Level::Easy;
    std::optional<Round> round{};
    int played = 0;
    int right = 0;
    Weaknesses weaknesses{};

    // Make one.
    std::optional<Answer> goal{};
    std::optional<Puzzle> attempt{};
    std::map<Answer, Puzzle> made{}; ///< The pupil's smallest puzzle for each lineup found.
};

/// All that Practice keeps between launches.
struct Progress {
    PerKind<KindProgress> byKind{};
    /// Homework and second tries. While there are any, Practice shows the last one in place of the usual
    /// round.
    QList<Round> lists{};
    Kind kind = Kind::Path;
    bool making = false;
    QString name{};
};

} // namespace lineup::app
