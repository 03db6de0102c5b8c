#include "presentation/verdicts.h"

#include "presentation/chess_words.h"
#include "presentation/dice_words.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {

QString candidateTitle(Kind kind, int candidate) {
    return std::visit([](auto who) { return nameOf(who); }, candidateAt(kind, candidate));
}

std::optional<QString> candidateRule(Kind kind, int candidate) {
    const Candidate who = candidateAt(kind, candidate);
    const auto* collector = std::get_if<Collector>(&who);
    return collector ? std::optional(collectorWords(*collector).rule) : std::nullopt;
}

QString reasonFor(const Puzzle& puzzle, int candidate) {
    return std::visit(
        [&](const auto& evidence) { return reason(evidence, evidence.candidates.at(candidate)); }, puzzle);
}

QString verdictLine(const Puzzle& puzzle, int candidate, bool fits) {
    QString who = candidateTitle(kindOf(puzzle), candidate);
    if (const auto rule = candidateRule(kindOf(puzzle), candidate))
        who += " (" + *rule + ")";
    const QString sentence = fits ? Text::tr("%1: fits. %2") : Text::tr("%1: does not fit. %2");
    return sentence.arg(who, reasonFor(puzzle, candidate));
}

QString headline(const Puzzle& puzzle, const Answer& answer) {
    const Kind kind = kindOf(puzzle);
    return answer.empty() ? wordsFor(kind).nobodyFits
                          : Text::tr("%n of %1 fit(s)", nullptr, answer.size()).arg(candidateCount(kind));
}

QString titleInSentence(const Candidate& who) {
    const auto* piece = std::get_if<Piece>(&who);
    return piece ? nameOf(*piece).toLower() : nameOf(std::get<Collector>(who));
}

QString namedTogether(const Answer& answer) {
    QStringList names = titlesIn(answer);
    for (QString& name : names) {
        const bool isProperName = !name.front().isLower();
        if (!isProperName)
            name = Text::tr("the %1").arg(name);
    }
    return allOf(names);
}

QStringList titlesIn(const Answer& answer) {
    QStringList titles;
    for (const int candidate : answer)
        titles << titleInSentence(candidateAt(answer.kind(), candidate));
    return titles;
}

} // namespace lineup::app
