#include "gui/panes/lineup_view.h"

#include "presentation/text.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace lineup::app {

LineupView::LineupView() : m_model(new LineupModel(this)), m_delegate(new LineupDelegate(*m_model, this)) {
    setObjectName("lineup");
    setAccessibleName(Text::tr("Candidates"));
    QListView::setModel(m_model);
    setItemDelegate(m_delegate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    viewport()->setCursor(Qt::PointingHandCursor);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &LineupView::reportSelection);
}

void LineupView::setRows(const QList<CandidateRow>& rows) {
    // A hidden view has no size yet, so measuring its rows would be wasted.
    const QList<int> before = isVisible() ? m_delegate->heights() : QList<int>();
    m_model->setRows(rows);
    if (!isVisible() || m_delegate->heights() != before)
        scheduleDelayedItemsLayout();
}

void LineupView::setSelected(std::optional<int> candidate) {
    const QScopedValueRollback setting(m_settingSelection, true);
    if (candidate)
        selectionModel()->setCurrentIndex(m_model->index(*candidate), QItemSelectionModel::ClearAndSelect);
    else
        clearSelection();
}

/// QListView's version would lay out and repaint every row. `setRows` knows when that is needed.
void LineupView::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
    QAbstractItemView::dataChanged(first, last, roles); // NOLINT(bugprone-parent-virtual-call)
}

bool LineupView::event(QEvent* event) {
    const QScopedValueRollback inEvent(m_inEvent, true);
    return QListView::event(event);
}

bool LineupView::viewportEvent(QEvent* event) {
    const QScopedValueRollback inEvent(m_inEvent, true);
    return QListView::viewportEvent(event);
}

void LineupView::mousePressEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); index.isValid() && event->button() == Qt::LeftButton)
        choose(index.row());
}

void LineupView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) && currentIndex().isValid())
        choose(currentIndex().row());
    else if (key == Qt::Key_Escape)
        clearSelection();
    else
        QListView::keyPressEvent(event);
}

void LineupView::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void LineupView::reportSelection() {
    if (m_settingSelection)
        return;
    const QModelIndex index = selectedIndexes().value(0);
    // Qt's only action for a screen reader on a row is to select it, which happens outside any event.
    if (!m_inEvent && index.isValid())
        emit chosen(index.row());
    else
        emit selectionRequested(index.isValid() ? std::optional(index.row()) : std::nullopt);
}

void LineupView::choose(int candidate) {
    selectionModel()->setCurrentIndex(m_model->index(candidate), QItemSelectionModel::NoUpdate);
    emit chosen(candidate);
}

} // namespace lineup::app
