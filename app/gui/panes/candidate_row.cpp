#include "gui/panes/candidate_row.h"

#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {
namespace {

QString nameOf(CandidateRow::Mark mark) {
    switch (mark) {
    case CandidateRow::Mark::Hidden: return Text::tr("hidden");
    case CandidateRow::Mark::Fits: return Text::tr("fits");
    case CandidateRow::Mark::Fails: return Text::tr("does not fit");
    case CandidateRow::Mark::None: break;
    }
    return {};
}

} // namespace

CandidateRow CandidateRow::blank(Kind kind, int candidate) {
    return {candidateAt(kind, candidate), candidateTitle(kind, candidate),
            candidateRule(kind, candidate).value_or("")};
}

CandidateRow CandidateRow::judged(const Puzzle& puzzle, int candidate, const Answer& answer) {
    CandidateRow row = blank(kindOf(puzzle), candidate);
    row.reason = reasonFor(puzzle, candidate);
    row.mark = answer.contains(candidate) ? Mark::Fits : Mark::Fails;
    return row;
}

QString CandidateRow::gradeName() const {
    if (!grade)
        return {};
    switch (*grade) {
    case Grade::Right: return Text::tr("Right");
    case Grade::Missed: return Text::tr("Missed");
    case Grade::Extra: return Text::tr("Extra");
    case Grade::Made: return Text::tr("Fits");
    case Grade::ShouldFit: return Text::tr("Should fit");
    case Grade::ShouldNotFit: break;
    }
    return Text::tr("Should not fit");
}

QString CandidateRow::spoken() const {
    QStringList parts{name, nameOf(mark), gradeName(), rule, reason, mistakes};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace lineup::app
