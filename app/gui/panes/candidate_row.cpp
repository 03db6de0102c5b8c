#include "gui/panes/candidate_row.h"

#include "presentation/dice_words.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/face_verdicts.h>
#include <lineup/internal/move_verdicts.h>

namespace lineup::app {

namespace {

QString gradeText(CandidateRow::Grade grade) {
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

QString markText(CandidateRow::Mark mark) {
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

/// A translated collector also has the judge's name, since the answer uses it.
QString rowName(Kind kind, int candidate) {
    const QString title = candidateTitle(kind, candidate);
    const QString judges = toQString(candidateNames(kind)[candidate]);
    const bool isCollector = std::holds_alternative<Collector>(candidateAt(kind, candidate));
    return isCollector && title != judges ? title + " (" + judges + ')' : title;
}

std::vector<bool> evidenceFor(const Path& path, int candidate) {
    return moveVerdicts(path, Path::candidates.at(candidate));
}

/// Lit squares have no verdicts of their own: which are wrong depends on where the piece stands.
std::vector<bool> evidenceFor(const Highlights&, int /*candidate*/) {
    return {};
}

std::vector<bool> evidenceFor(const Dice& dice, int candidate) {
    return faceVerdicts(dice, Dice::candidates.at(candidate));
}

/// What the strip shows, for a screen reader. Empty if nothing fails.
QString spokenStrip(const CandidateRow& row) {
    constexpr int maxNamed = 5;
    const auto failures = static_cast<int>(std::ranges::count(row.evidence, false));
    if (failures == 0)
        return {};
    QStringList names;
    for (int index = 0; index < std::ssize(row.evidence) && names.size() < maxNamed; ++index) {
        if (!row.evidence[index])
            names << row.evidenceName(index, index).toLower();
    }
    if (failures > maxNamed)
        names << Text::tr("%n more", nullptr, failures - maxNamed);
    return Text::tr("fails on: %1").arg(allOf(names));
}

} // namespace

CandidateRow CandidateRow::blank(Kind kind, int candidate) {
    return {
        .number = candidate,
        .who = candidateAt(kind, candidate),
        .name = rowName(kind, candidate),
        .rule = candidateRule(kind, candidate).value_or(""),
    };
}

CandidateRow CandidateRow::judged(const Puzzle& puzzle, int candidate, const Answer& answer) {
    CandidateRow row = blank(kindOf(puzzle), candidate);
    row.reason = reasonFor(puzzle, candidate);
    row.evidence =
        std::visit([candidate](const auto& typed) { return evidenceFor(typed, candidate); }, puzzle);
    row.mark = answer.contains(candidate) ? Mark::Fits : Mark::Fails;
    return row;
}

QString CandidateRow::gradeName() const {
    if (!grade)
        return {};
    // A translation may give a masculine form, a feminine one and one for "Nobody", with bars between them.
    const QStringList forms = gradeText(*grade).split('|');
    if (!who)
        return forms.back();
    return isFeminine(*who) ? forms.value(1, forms.front()) : forms.front();
}

QString CandidateRow::evidenceName(int first, int last) const {
    if (isCollector())
        return nameOfFace(first);
    if (first == 0)
        return Text::tr("Starting square");
    return first == last ? Text::tr("Move %1").arg(first) : Text::tr("Moves %1 to %2").arg(first).arg(last);
}

QString CandidateRow::spoken() const {
    return joinFilled({name, markText(mark), gradeName(), rule, reason, tally, spokenStrip(*this)}, ", ");
}

} // namespace lineup::app
