#pragma once

#include "judge/languages.h"

namespace lineup::app {

/// What went wrong with a build or a run, and where.
struct Diagnosis {
    QJsonObject advice{}; ///< The first row of resources/judge/advice.json that matches, if any does.
    QString detail{};     ///< What that row's sentence quotes, such as a file's name.
    int line = 0;         ///< In the source file; 0 if it is not known.

    bool has(const char* flag) const { return advice[flag].toBool(); }
};

/// `ending` is "build", "exit 3", "exception" and so on: resources/judge/README.md lists them.
Diagnosis diagnose(const QString& ending, const QString& messages, const Source& source);

} // namespace lineup::app
