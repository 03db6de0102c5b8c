#pragma once

#include "gui/model/homework.h"

namespace lineup::app {

/// What one import has read.
struct ImportResult {
    Entries entries;
    QStringList problems; ///< One line for each bad puzzle or file.
    QStringList notices;  ///< What was skipped or assumed. Each line names its file.
    QString header;       ///< Of the last collection. It may name homework.
    QList<Results> results;
    QStringList puzzleFiles;    ///< The names of the files that hold puzzles, and no results.
    QString pasted;             ///< The text itself, if it came from no file.
    bool forCollection = false; ///< It had a separator, or came from several files.
    qint64 size = 0;            ///< Of all the input. Over the limit, none of it is read.

    qsizetype count() const { return entries.size() + problems.size(); }
    bool isOverLimit() const { return count() > Collection::maxEntries || size > Collection::maxBytes; }
};

ImportResult readFiles(const QStringList& paths);

/// `preferred` is chosen if the text can be read as two kinds.
ImportResult readPasted(const QString& text, Kind preferred);

} // namespace lineup::app
