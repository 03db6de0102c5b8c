#pragma once

#include "gui/model/homework.h"
#include "judge/runner.h"

namespace lineup::app {

/// What one import has read. Reading changes nothing, so it can run on any thread.
struct ImportResult {
    Entries entries;
    QStringList problems; ///< One line for each bad puzzle or file.
    QStringList notices;  ///< What was skipped or assumed. Each line names its file.
    QString header;       ///< Of the last collection. It may name homework.
    QList<Results> results;
    QStringList puzzleFiles;    ///< The names of the files that hold puzzles, and no results.
    QString pasted;             ///< The text itself, if it came from no file.
    bool forCollection = false; ///< It had a separator, or came from several files.

    qsizetype count() const { return entries.size() + problems.size(); }
    bool hasTooMany() const { return count() > Collection::maxEntries; }
};

ImportResult readFiles(const QStringList& paths, const CancelCheck& isCancelled);

/// `preferred` is chosen if the text can be read as two kinds.
ImportResult readPasted(const QString& text, Kind preferred, const CancelCheck& isCancelled);

} // namespace lineup::app
