#include "gui/panes/lineup_model.h"

#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <algorithm>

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

QString spoken(const CandidateRow& row) {
    QStringList parts{row.name, nameOf(row.mark), row.gradeName(), row.rule, row.reason};
    parts.removeAll(QString());
    return parts.join(", ");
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

CandidateRow CandidateRow::graded(const Puzzle& puzzle, int candidate, const Answer& answer,
                                  const Answer& gave) {
    CandidateRow row = judged(puzzle, candidate, answer);
    if (gave.contains(candidate))
        row.grade = answer.contains(candidate) ? Grade::Right : Grade::Extra;
    else if (answer.contains(candidate))
        row.grade = Grade::Missed;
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

void LineupModel::setRows(const QList<CandidateRow>& rows) {
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
        return;
    }
    const bool wasGraded = isGraded();
    const QList<CandidateRow> before = std::exchange(m_rows, rows);
    for (int i = 0; i < rowCount(); ++i) {
        if (before[i] != rows[i] || isGraded() != wasGraded)
            emit dataChanged(index(i), index(i));
    }
}

bool LineupModel::isGraded() const {
    return std::ranges::any_of(m_rows, [](const CandidateRow& row) { return row.grade.has_value(); });
}

int LineupModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LineupModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const CandidateRow& row = m_rows.at(index.row());
    if (role == Qt::CheckStateRole && row.ticked)
        return *row.ticked ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::AccessibleTextRole)
        return spoken(row);
    return role == Qt::DisplayRole ? row.name : QVariant();
}

Qt::ItemFlags LineupModel::flags(const QModelIndex& index) const {
    const bool hasBox = index.isValid() && m_rows.at(index.row()).ticked.has_value();
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, hasBox);
}

} // namespace lineup::app
