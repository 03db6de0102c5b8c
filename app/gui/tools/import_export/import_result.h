#pragma once

#include "gui/model/lesson.h"

namespace lineup::app {

/// What one import has read. All the slow work is in it already, so that the window can show it at once.
struct ImportResult {
    Entries entries;
    Round round; ///< The same puzzles, under the name and level that their header gives.
    bool isHomework = false;
    QString title;                      ///< Of a single puzzle, if it or its file has one.
    QList<ResultsFile> results;         ///< What pupils have handed in.
    QStringList problems;               ///< One line for each bad puzzle or file.
    QStringList notices;                ///< What was skipped or assumed. Each line names its file.
    QStringList puzzleFiles;            ///< The names of the files that hold puzzles, and no results.
    std::optional<QString> folder;      ///< Of the first file.
    std::optional<QString> pasted;      ///< The text itself, if it came from no file.
    std::optional<Puzzle> otherReading; ///< Of a single puzzle: see `otherReadingOf`.
    bool hasPathNotice = false;         ///< One of the notices says that bare squares were read as a path.
    bool forCollection = false;         ///< The input had a separator, or came from several files.
    qint64 size = 0;                    ///< Of all the input. Over the limit, none of it is read.

    qsizetype count() const { return entries.size() + problems.size(); }
    bool isOverLimit() const { return count() > Lesson::maxEntries || size > Lesson::maxBytes; }
};

} // namespace lineup::app
