#pragma once

#include <lineup/internal/candidates.h>

#include <QAbstractListModel>

namespace lineup::app {

/// All that one row of the lineup shows. What must stay secret is simply not in it.
struct CandidateRow {
    enum class Mark : quint8 { None, Hidden, Fits, Fails };

    Candidate who;
    QString name;
    QString rule;
    QString reason{};
    Mark mark = Mark::None;
    bool wouldChange = false;     ///< A click where the user points would turn the verdict.
    std::optional<bool> ticked{}; ///< Set if the row has a tick box.
    QString mistake{};            ///< What the user got wrong about this candidate.

    /// The candidate with no verdict.
    static CandidateRow blank(Kind kind, int candidate);
    static CandidateRow judged(const Puzzle& puzzle, int candidate, const Answer& answer);

    bool operator==(const CandidateRow&) const = default;
};

class LineupModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<CandidateRow>& rows() const { return m_rows; }
    void setRows(const QList<CandidateRow>& rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QList<CandidateRow> m_rows;
};

} // namespace lineup::app
