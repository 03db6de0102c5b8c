#pragma once

#include "gui/panes/candidate_row.h"

#include <QFont>
#include <QWidget>

namespace lineup::app {

/// Draws the rows of a lineup. They share the view's height, and their text grows with them.
class RowPainter {
public:
    RowPainter(const QWidget& view, const QList<CandidateRow>& rows);

    void paint(QPainter& painter, const QRectF& rect, const CandidateRow& row, bool selected,
               bool hovered) const;

private:
    void paintPicture(QPainter& painter, const QRectF& rect, const CandidateRow& row) const;
    QSizeF verdictSize(const CandidateRow& row) const;
    void paintVerdict(QPainter& painter, const QRectF& rect, const CandidateRow& row) const;
    void paintTexts(QPainter& painter, const QRectF& rect, const CandidateRow& row, bool selected) const;

    QPalette m_palette;
    qreal m_line; ///< The height of a line of text, which is the unit of every size here.
    QFont m_nameFont;
    QFont m_smallFont;
    qreal m_nameWidth = 0; ///< The most that any row needs, as are the next two.
    qreal m_ruleWidth = 0;
    qreal m_verdictWidth = 0;
};

} // namespace lineup::app
