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
    void setSelected(std::optional<int> candidate);

signals:
    /// An arrow key or Esc asks for another selection.
    void selectionRequested(std::optional<int> candidate);
    /// A click, Space, Enter or a screen reader's action on a row.
    void chosen(int candidate);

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
    void reportSelection();

    // These come first, since making the model already sends an event.
    bool m_inEvent = false;
    bool m_settingSelection = false;
    LineupModel* m_model;
    LineupDelegate* m_delegate;
};

} // namespace lineup::app
