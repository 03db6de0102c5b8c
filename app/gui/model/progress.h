#pragma once

#include "gui/model/round.h"

#include <lineup/internal/table.h>

#include <map>

namespace lineup::app {

/// The pupil's progress with one kind of puzzle.
struct KindProgress {
    Level level = Level::Easy;
    Table<allLevels, std::optional<Round>> rounds{}; ///< The usual round, dealt by Lineup, at each level.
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
    /// All homework, and perhaps a second try at some mistakes. The last of these is on show in place of the
    /// usual round, unless it is put aside.
    QList<Round> homeworkAndRetries{};
    Kind kind = Kind::Path;
    bool making = false;     ///< The pupil has chosen Make one, and not Solve.
    bool sawExample = false; ///< See `Trainer::showsExample`.
    QString name{};          ///< The guest has none.

    bool isCalled(const QString& other) const {
        return name.compare(other.simplified(), Qt::CaseInsensitive) == 0;
    }
    bool hasStarted(const Round& homework) const {
        return std::ranges::any_of(homeworkAndRetries, std::bind_front(&Round::asksTheSameAs, homework));
    }
};

/// Never empty. The first is the one who is at the computer.
using Pupils = QList<Progress>;

} // namespace lineup::app
