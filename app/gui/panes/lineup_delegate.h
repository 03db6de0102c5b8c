#pragma once

#include "gui/panes/lineup_model.h"

#include <QAbstractItemDelegate>
#include <QListView>

#include <map>

namespace lineup::app {

/// Draws the rows of a lineup. They share the view's height, and their text grows with them.
class LineupDelegate : public QAbstractItemDelegate {
public:
    LineupDelegate(const LineupModel& model, QListView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// A row's texts are placed as if its top were at 0.
    struct Layout {
        qreal unit = 0;
        QFont nameFont{};
        QFont smallFont{};
        QString reasonText{};
        QRectF name{};
        QRectF rule{};
        QRectF reason{};
        qreal portrait = 0;

        qreal textHeight() const { return reason.bottom(); }
    };
    /// Measuring text is slow and the view asks often, so a layout is kept until what it came from changes.
    struct Kept {
        std::tuple<CandidateRow, QSize, QFont, int> source;
        Layout layout;
    };

    int neededBy(int place) const;
    const Layout& layoutOf(int place) const;
    Layout layOut(const CandidateRow& row) const;

    const LineupModel& m_model;
    QListView* m_view;
    mutable std::map<int, Kept> m_kept;
};

} // namespace lineup::app
