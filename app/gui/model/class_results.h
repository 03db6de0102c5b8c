#pragma once

#include "gui/model/homework.h"

namespace lineup::app {

/// One pupil's answer to one puzzle.
struct PupilAnswer {
    Task task;
    QString title; ///< "Anna, puzzle 3".
};

/// What a class has handed in for one homework.
struct ClassResults {
    QList<Results> pupils{};             ///< In the order of their names.
    Round homework{};                    ///< Has no tasks if none of the files has the puzzles.
    std::optional<PupilAnswer> opened{}; ///< On show in place of the table.

    /// Keeps the homework that most files are for, and each pupil's fullest file, or else the latest.
    /// Returns a line for each file that is left out.
    QStringList add(const QList<Results>& files);
    /// Returns nothing if there is no such pupil or puzzle. Both are counted from 0.
    std::optional<PupilAnswer> answerOf(int pupil, int puzzle) const;
};

} // namespace lineup::app
