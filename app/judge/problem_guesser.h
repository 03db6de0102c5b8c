#pragma once

#include "judge/pupil_entries.h"

#include <lineup/internal/table.h>

#include <QHash>

namespace lineup::app {

/// The kind with the most candidates, of those whose candidates are all in the text.
std::optional<Kind> kindMentionedIn(const QString& text);

/// Guesses the problem of a file that does not show it by running.
class ProblemGuesser {
public:
    ProblemGuesser(const QList<Submission>& files, const SolvedProblems& solved);

    /// Goes by a problem's name in the path, then by the file's text, and then by its letter.
    std::optional<Kind> problemOf(const Submission& file) const;

private:
    std::optional<Kind> problemOfLetter(QChar letter) const;

    QHash<QChar, PerKind<int>> m_votes; ///< How many files with each letter solve each problem.
    int m_votesForUsualOrder = 0;       ///< Those for it, less those against.
};

} // namespace lineup::app
