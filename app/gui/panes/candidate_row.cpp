#include "gui/panes/candidate_row.h"

#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

CandidateRow CandidateRow::blank(Kind kind, int candidate) {
    return {candidate, candidateAt(kind, candidate), candidateTitle(kind, candidate),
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
    const QStringList names{Text::tr("Right"), Text::tr("Missed"),     Text::tr("Extra"),
                            Text::tr("Fits"),  Text::tr("Should fit"), Text::tr("Should not fit")};
    // A translation may give a masculine and a feminine form, with a bar between them.
    constexpr std::array<Candidate, 3> feminine{Piece::WhitePawn, Piece::BlackPawn, Piece::Rook};
    const QStringList forms = names.at(qToUnderlying(*grade)).split('|');
    return std::ranges::count(feminine, who) > 0 ? forms.back() : forms.front();
}

QString CandidateRow::spoken() const {
    const QStringList marks{{}, Text::tr("hidden"), Text::tr("fits"), Text::tr("does not fit")};
    return joinFilled({name, marks.at(qToUnderlying(mark)), gradeName(), rule, reason, mistakes}, ", ");
}

} // namespace lineup::app
