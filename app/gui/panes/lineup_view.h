#pragma once

#include "gui/panes/candidate_row.h"
#include "gui/widgets/cell_view.h"
#include "gui/widgets/metrics.h"

namespace lineup::app {

/// A row for each candidate, all of them in view. A cell is a row's index, not its candidate's number.
class LineupView : public CellView {
    Q_OBJECT

public:
    LineupView();

    const QList<CandidateRow>& rows() const { return m_rows; }
    void setRows(const QList<CandidateRow>& rows, std::optional<int> selected);

    int cellCount() const override { return static_cast<int>(m_rows.size()); }
    QPolygonF cellShape(int cell) const override;
    QString cellName(int cell) const override { return m_rows.value(cell).spoken(); }
    bool isCellChecked(int cell) const override;

    QSize minimumSizeHint() const override { return QSize(10, 16) * em(this); }

signals:
    /// An arrow key or Esc asks for another selection.
    void selectionRequested(std::optional<int> candidate);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<int> selectedCell() const;

    QList<CandidateRow> m_rows;
    std::optional<int> m_selected;
};

} // namespace lineup::app
