#include "presentation/verdicts.h"

#include "presentation/chess_words.h"
#include "presentation/dice_words.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <lineup/internal/candidates.h>

namespace lineup::app {

QString candidateTitle(Kind kind, int candidate) {
    switch (kind) {
    case Kind::Path: return nameOf(Path::candidates.at(candidate));
    case Kind::Highlights: return nameOf(Highlights::candidates.at(candidate));
    case Kind::Dice: break;
    }
    return nameOf(Dice::candidates.at(candidate));
}

QString candidateRule(Kind kind, int candidate) {
    return kind == Kind::Dice ? ruleOf(Dice::candidates.at(candidate)) : QString();
}

QString reasonFor(const Puzzle& puzzle, int candidate) {
    return std::visit(
        [&](const auto& evidence) { return reason(evidence, evidence.candidates.at(candidate)); }, puzzle);
}

QString verdictLine(const Puzzle& puzzle, int candidate) {
    QString who = candidateTitle(kindOf(puzzle), candidate);
    if (const QString rule = candidateRule(kindOf(puzzle), candidate); !rule.isEmpty())
        who += " (" + rule + ")";
    const QString sentence =
        solve(puzzle).contains(candidate) ? Text::tr("%1: fits. %2") : Text::tr("%1: does not fit. %2");
    return sentence.arg(who, reasonFor(puzzle, candidate));
}

QString headline(const Puzzle& puzzle) {
    const Kind kind = kindOf(puzzle);
    if (const Answer answer = solve(puzzle); !answer.empty())
        return Text::tr("%n of %1 fit(s)", nullptr, answer.size()).arg(candidateCount(kind));
    return Text::tr("%1. Closest: %2")
        .arg(wordsFor(kind).nobodyFits, candidateTitle(kind, closestCandidate(puzzle)));
}

QStringList titlesIn(const Answer& answer) {
    QStringList titles;
    for (const int candidate : answer)
        titles << candidateTitle(answer.kind(), candidate);
    return titles;
}

} // namespace lineup::app
