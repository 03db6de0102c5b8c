#pragma once

#include "gui/model/round.h"

#include <lineup/internal/table.h>

#include <map>

namespace lineup::app {

/// The pupil's progress with one kind of puzzle.
struct KindProgress {
    Level level = Level::Easy;
    Table<allLevels, std::optional<Round>> rounds{};
    int played = 0;
    int right = 0;
    Weaknesses weaknesses{};

    // Make one.
    std::optional<Answer> goal{};
    std::optional<Puzzle> attempt{};
    std::map<Answer, Puzzle> made{}; ///< The pupil's smallest puzzle for each lineup found.
};

/// All that Practice keeps of one pupil.
struct Progress {
    static constexpr int maxNameLength = 40;

    PerKind<KindProgress> byKind{};
    /// All homework, and perhaps a second try. Unless it is put aside, the last takes the usual round's
    /// place.
    QList<Round> lists{};
    Kind kind = Kind::Path;
    bool making = false;
    bool sawExample = false;
    QString name{}; ///< The guest has none.

    bool isCalled(const QString& other) const {
        return name.compare(other.simplified(), Qt::CaseInsensitive) == 0;
    }
};

/// Never empty. The first is the one who is at the computer.
using Pupils = QList<Progress>;

} // namespace lineup::app
