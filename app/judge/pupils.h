#pragma once

#include "judge/submissions.h"

namespace lineup::app {

struct Pupil {
    QString name{};
    QList<int> programs{}; ///< Indices into `Submissions::programs`.
    QStringList skipped{};
};

/// In the order of their names. Loose files are one pupil's if their names differ only in a problem's letter
/// or name, and they solve different problems.
QList<Pupil> pupilsOf(const Submissions& submissions);

} // namespace lineup::app
