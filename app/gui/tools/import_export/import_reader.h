#pragma once

#include "gui/tools/import_export/import_result.h"

// Reads what the user imports. These functions touch no widget and no model, so any thread may call them.
namespace lineup::app {

/// How a caller follows a long import, and stops it. The result of a cancelled import is incomplete.
struct ImportMonitor {
    std::function<bool()> isCancelled = [] { return false; };
    std::function<void(int percent)> onProgress = [](int) {};
};

ImportResult readFiles(const QStringList& paths, const ImportMonitor& monitor);

/// `preferred` is chosen if the text can be read as two kinds.
ImportResult readPasted(const QString& text, Kind preferred, const ImportMonitor& monitor);

} // namespace lineup::app
