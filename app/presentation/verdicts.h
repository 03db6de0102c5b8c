#pragma once

#include <lineup/internal/candidates.h>

#include <QStringList>

// Sentences about the candidates of any puzzle. A candidate is an index into its kind's list.
namespace lineup::app {

QString candidateTitle(Kind kind, int candidate);

/// A collector's rule. Pieces have none.
std::optional<QString> candidateRule(Kind kind, int candidate);

/// One line that says why the candidate fits, or why not.
QString reasonFor(const Puzzle& puzzle, int candidate);

/// "Rook: fits. Can make both moves", with a collector's rule after the name.
QString verdictLine(const Puzzle& puzzle, int candidate, bool fits);

/// "3 of 5 fit" or "No piece fits".
QString headline(const Puzzle& puzzle, const Answer& answer);

/// "the queen and the king", or "John and Max".
QString namedTogether(const Answer& answer);

// Names as they stand inside a sentence, where a piece's is in lower case.
QString titleInSentence(const Candidate& who);
QStringList titlesIn(const Answer& answer);

} // namespace lineup::app
