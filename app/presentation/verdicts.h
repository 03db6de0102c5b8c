#pragma once

#include <lineup/puzzle.h>

#include <QStringList>

// Sentences about the candidates of any puzzle, who are known here by their numbers.
namespace lineup::app {

QString candidateTitle(Kind kind, int candidate);
/// A piece's name is in lower case there.
QString candidateInSentence(Kind kind, int candidate);

/// A collector's rule. Pieces have none.
std::optional<QString> candidateRule(Kind kind, int candidate);

/// One line that says why the candidate fits, or why not.
QString reasonFor(const Puzzle& puzzle, int candidate);

/// "Rook: fits. Can make both moves", with a collector's rule after the name.
QString verdictLine(const Puzzle& puzzle, int candidate, bool fits);

/// "3 of 5 fit" or, when nobody does, who comes closest.
QString headline(const Puzzle& puzzle, const Answer& answer);

/// "the queen and the king", or "John and Max".
QString namedTogether(const Answer& answer);

/// The names as they stand inside a sentence.
QStringList titlesIn(const Answer& answer);

} // namespace lineup::app
