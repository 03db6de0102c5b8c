#pragma once

#include "gui/workspace/collection.h"

#include <lineup/text/read.h>

namespace lineup::app {

/// What one import has read. Reading changes nothing, so it can run on any thread.
struct Batch {
    Entries entries;
    QStringList problems;       ///< One line for each bad puzzle or file.
    QString notices;            ///< What was skipped or assumed.
    QString pasted;             ///< The text itself, if it came from no file.
    bool forCollection = false; ///< It had a separator, or came from several files.
    bool overLimit = false;
};

Batch readFiles(const QStringList& paths);

/// `preferred` settles a text that reads as two kinds.
Batch readPasted(const QString& text, Kind preferred);

} // namespace lineup::app
