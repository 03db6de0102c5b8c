#include "gui/panes/candidate_row.h"

#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

namespace {

QString nameOf(CandidateRow::Grade grade) {
    using enum CandidateRow::Grade;
    switch (grade) {
    case Right: return Text::tr("Right");
    case Missed: return Text::tr("Missed");
    case Extra: return Text::tr("Extra");
    case Made: return Text::tr("Fits");
    case ShouldFit: return Text::tr("Should fit");
    case ShouldNotFit: break;
    }
    return Text::tr("Should not fit");
}

QString nameOf(CandidateRow::Mark mark) {
    using enum CandidateRow::Mark;
    switch (mark) {
    case Hidden: return Text::tr("hidden");
    case Fits: return Text::tr("fits");
    case Fails: return Text::tr("does not fit");
    case None: break;
    }
    return {};
}

/// Whether the candidate's name is a feminine noun in Russian.
bool isFeminine(const Candidate& who) {
    constexpr std::array<Candidate, 3> feminine{Piece::WhitePawn, Piece::BlackPawn, Piece::Rook};
    return std::ranges::count(feminine, who) > 0;
}

} // namespace

CandidateRow CandidateRow::blank(Kind kind, int candidate) {
    return {
        .number = candidate,
        .who = candidateAt(kind, candidate),
        .name = candidateTitle(kind, candidate),
        .rule = candidateRule(kind, candidate).value_or(""),
    };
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
    // A translation may give a masculine and a feminine form, with a bar between them.
    const QStringList forms = nameOf(*grade).split('|');
    return who && isFeminine(*who) ? forms.back() : forms.front();
}

QString CandidateRow::spoken() const {
    return joinFilled({name, nameOf(mark), gradeName(), rule, reason, mistakes}, ", ");
}

} // namespace lineup::app
