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

    const QList<int>& heights() const { return layoutCache().heights; }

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
    /// All the rows, with what they were laid out from.
    struct LayoutCache {
        QList<CandidateRow> rows{};
        std::tuple<QSize, int, QFont> room{};
        QList<Layout> layouts{};
        QList<int> heights{};
    };

    const LayoutCache& layoutCache() const;
    Layout layOut(const CandidateRow& row) const;

    const LineupModel& m_model;
    QListView* m_view;
    mutable LayoutCache m_cache; ///< Measuring text is slow, and the view asks often.
};

} // namespace lineup::app
