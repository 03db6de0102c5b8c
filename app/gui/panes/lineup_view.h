#pragma once

#include "gui/panes/lineup_delegate.h"

#include <QListView>

namespace lineup::app {

/// Every candidate, always in the same row. At most one is selected.
class LineupView : public QListView {
    Q_OBJECT

public:
    LineupView();

    const QList<CandidateRow>& rows() const { return m_model->rows(); }
    void setRows(const QList<CandidateRow>& rows);
    /// Marks those whose verdict would change. Nothing else is redrawn.
    void setForecast(const Answer& changing);

    std::optional<int> selected() const;
    void select(std::optional<int> candidate);

signals:
    void selectedChanged();
    /// A click, Space, Enter or a screen reader's action on a row. `again` is true if it was selected
    /// already.
    void chosen(int candidate, bool again);

protected:
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose(int candidate);
    void followSelection(const QItemSelection& added);

    /// An event or `select` is being handled. It comes first, since making the model sends an event.
    bool m_busy = false;
    LineupModel* m_model;
    LineupDelegate* m_delegate;
};

} // namespace lineup::app
