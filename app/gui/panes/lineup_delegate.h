#pragma once

#include "gui/panes/lineup_model.h"

#include <QAbstractItemDelegate>
#include <QListView>

namespace lineup::app {

/// Draws the rows of a lineup. They share the view's height, and their text grows with them.
class LineupDelegate : public QAbstractItemDelegate {
public:
    LineupDelegate(const LineupModel& model, QListView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Layout;
    Layout layOut(const CandidateRow& row) const;

    const LineupModel& m_model;
    QListView* m_view;
};

} // namespace lineup::app
