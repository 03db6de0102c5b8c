#pragma once

#include <lineup/internal/candidates.h>

#include <QAbstractListModel>

namespace lineup::app {

/// All that one row of the lineup shows. A hidden verdict is left out, so it cannot leak.
struct CandidateRow {
    /// How somebody's answer, or the puzzle that they are making, does on this candidate.
    enum class Grade : quint8 { Right, Missed, Extra, Made, ShouldFit, ShouldNotFit };
    enum class Mark : quint8 { None, Hidden, Fits, Fails };

    Candidate who;
    QString name;
    QString rule;
    QString reason{};
    Mark mark = Mark::None;
    std::optional<bool> ticked{}; ///< Set if the row has a tick box.
    std::optional<Grade> grade{}; ///< It takes the place of the mark.

    /// The candidate with no verdict.
    static CandidateRow blank(Kind kind, int candidate);
    static CandidateRow judged(const Puzzle& puzzle, int candidate, const Answer& answer);
    /// The verdict, beside what somebody `gave` as the answer.
    static CandidateRow graded(const Puzzle& puzzle, int candidate, const Answer& answer, const Answer& gave);

    QString gradeName() const;
    bool isCorrect() const { return grade == Grade::Right || grade == Grade::Made; }

    bool operator==(const CandidateRow&) const = default;
};

class LineupModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<CandidateRow>& rows() const { return m_rows; }
    void setRows(const QList<CandidateRow>& rows);
    /// Whether any row has a grade. If so, no row shows its mark.
    bool isGraded() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QList<CandidateRow> m_rows;
};

} // namespace lineup::app
