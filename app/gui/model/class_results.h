#pragma once

#include "gui/model/homework.h"

namespace lineup::app {

/// What a class has handed in for one homework.
struct ClassResults {
    QList<Results> pupils{};      ///< In the order of their names.
    Round homework{};             ///< It has no tasks if none of the files has the puzzles.
    std::optional<Task> opened{}; ///< One pupil's answer, on show in place of the table.
    QString openedTitle{};

    /// Keeps the homework that most files are for, and each pupil's fullest file, or else the latest.
    /// Returns a line for each other.
    QStringList add(const QList<Results>& files);
    /// With no such answer, it goes back to the table.
    void open(int pupil, int puzzle);
};

} // namespace lineup::app
