#pragma once

#include "judge/advice.h"
#include "judge/languages.h"

namespace lineup::app {

/// What went wrong with a build or a run, and where.
struct Diagnosis {
    std::optional<Advice> advice{}; ///< That of the first rule that matches, if any does.
    QString detail{};               ///< What the advice quotes, such as a file's name.
    int line = 0;                   ///< In the source file; 0 if it is not known.

    bool isProvedByChecks() const { return advice && advice->provedByChecks; }
    bool isMemoryLimit() const { return advice && advice->isMemoryLimit; }
    bool isBadIndex() const { return advice && advice->isBadIndex; }
};

/// `ending` is "build", "exit 3", "exception" and so on: resources/judge/README.md lists them.
Diagnosis diagnose(const QString& ending, const QString& messages, const Source& source);

} // namespace lineup::app
