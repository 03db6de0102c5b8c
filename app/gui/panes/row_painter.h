#pragma once

#include "gui/panes/candidate_row.h"

#include <QPainter>
#include <QWidget>

namespace lineup::app {

/// Draws the rows of a lineup. They share the view's height, and their text grows with them.
class RowPainter {
public:
    struct RowState {
        bool selected = false;
        bool hovered = false;
    };

    RowPainter(const QWidget& view, const QList<CandidateRow>& rows);

    void paint(QPainter& painter, const QRectF& rect, const CandidateRow& row, RowState state) const;

private:
    QSizeF verdictSize(const CandidateRow& row) const;
    QColor reasonColour(const CandidateRow& row, RowState state) const;

    void paintBackground(QPainter& painter, const QRectF& rect, const CandidateRow& row,
                         RowState state) const;
    void paintPicture(QPainter& painter, const QRectF& rect, const CandidateRow& row) const;
    void paintVerdict(QPainter& painter, const QRectF& rect, const CandidateRow& row) const;
    void paintTexts(QPainter& painter, const QRectF& rect, const CandidateRow& row, RowState state) const;

    QPalette m_palette;
    qreal m_line; ///< The height of a line of text, which is the unit of every size here.
    QFont m_nameFont;
    QFont m_smallFont;
    // The most width that any row needs for each of its parts.
    qreal m_nameWidth = 0;
    qreal m_ruleWidth = 0;
    qreal m_verdictWidth = 0;
};

} // namespace lineup::app
