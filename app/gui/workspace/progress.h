#pragma once

#include "gui/workspace/round.h"

#include <lineup/internal/lessons.h>
#include <lineup/internal/table.h>

#include <QJsonObject>

#include <map>

namespace lineup::app {

/// How far the pupil is with one kind of puzzle.
struct Course {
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
    PerKind<Course> courses{};
    /// Homework and second tries. The last one is on show, in front of the dealt round.
    QList<Round> lists{};
    Kind kind = Kind::Path;
    bool making = false;
    QString name{};
};

QJsonObject toJson(const Progress& progress);
/// Nothing if it is damaged. An empty object is a fresh start.
std::optional<Progress> progressIn(const QJsonObject& object);

} // namespace lineup::app
