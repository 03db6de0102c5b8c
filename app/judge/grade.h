#pragma once

#include "judge/hunt.h"

namespace lineup::app {

/// The programs that some files and folders hold.
struct Roster {
    struct Entry {
        QString path;
        QString name; ///< Its path within its folder, or as it was given.
    };

    QList<Entry> programs;
    QStringList skipped{}; ///< Files in the folders that are no programs.
};

Roster rosterIn(const QStringList& paths);

struct GradeOptions {
    Kind kind = Kind::Path;
    Roster roster{};
    Limits limits = Limits::of(kind);
    std::vector<Puzzle> tests = standardTests(kind);
};

/// Runs every program on every test, several programs at once. It blocks until then, and calls `take` with
/// each program's place on the roster and its report, from any of its threads, one call at a time.
void grade(const GradeOptions& options, const std::atomic_bool& cancelled,
           const std::function<void(int place, const Report&)>& take);

} // namespace lineup::app
