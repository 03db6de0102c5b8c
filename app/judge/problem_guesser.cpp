#include "judge/problem_guesser.h"

#include "judge/file_names.h"

#include <lineup/internal/candidates.h>

namespace lineup::app {

std::optional<Kind> kindMentionedIn(const QString& text) {
    const auto isMentioned = [&](std::string_view name) {
        // A program may put "white" and "pawn" together itself.
        return text.contains(QString::fromUtf8(name).section(' ', -1), Qt::CaseInsensitive);
    };
    std::optional<Kind> best;
    for (const Kind kind : allKinds) {
        const bool isLarger = !best || candidateCount(kind) > candidateCount(*best);
        if (isLarger && std::ranges::all_of(candidateNames(kind), isMentioned))
            best = kind;
    }
    return best;
}

ProblemGuesser::ProblemGuesser(const QList<Submission>& files, const SolvedProblems& solved) {
    for (qsizetype index = 0; index < files.size(); ++index) {
        const std::optional<QChar> letter =
            solved[index] ? problemLetterIn(files[index].innerPath) : std::nullopt;
        if (!letter)
            continue;
        ++m_votes[*letter][*solved[index]];
        if (usualProblemOf(*letter))
            m_votesForUsualOrder += usualProblemOf(*letter) == solved[index] ? 1 : -1;
    }
}

std::optional<Kind> ProblemGuesser::problemOf(const Submission& file) const {
    if (const std::optional<Kind> named = problemNamedIn(file.innerPath))
        return named;
    if (file.mentions)
        return file.mentions;
    const std::optional<QChar> letter = problemLetterIn(file.innerPath);
    return letter ? problemOfLetter(*letter) : std::nullopt;
}

std::optional<Kind> ProblemGuesser::problemOfLetter(QChar letter) const {
    if (m_votes.contains(letter))
        return m_votes.value(letter).keyOfOnlyMaximum();
    return m_votesForUsualOrder > 0 ? usualProblemOf(letter) : std::nullopt;
}

} // namespace lineup::app
