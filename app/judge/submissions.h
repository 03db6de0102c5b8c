#pragma once

#include "judge/report.h"

namespace lineup::app {

/// One file that was handed in.
struct Submission {
    QString path{};
    QString name{};  ///< Its path within its folder, or as it was given.
    QString owner{}; ///< The name of the pupil's folder, or of a loose file without its suffix.
    bool isLoose = false;
    std::optional<Kind> kind{}; ///< The problem that it solves, once that is known.
    bool isPlacedByCoach = false;
    std::optional<Report> report{}; ///< Nothing until it is graded.
    std::size_t fingerprint = 0;    ///< Set by those who keep reports; see `fingerprintOf`.

    bool isGraded() const { return report.has_value(); }
};

/// What some files and folders hold.
struct Submissions {
    QList<Submission> programs{}; ///< With all that cannot be read, whose reports will say why.
    QList<Submission> skipped{};  ///< Files that are not programs, and empty folders.
    QStringList leftOut{};        ///< Environments, package folders and build output.
};

Submissions findSubmissions(const QStringList& paths);

} // namespace lineup::app
