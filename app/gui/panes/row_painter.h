#pragma once

#include "gui/panes/row_layout.h"

namespace lineup::app {

/// Paints the rows of a lineup where the layout has put their parts.
class RowPainter {
public:
    struct RowState {
        bool selected = false;
        bool hovered = false;
        std::optional<int> evidenceInView{};
    };

    /// Only text in the `damaged` region is drawn, since drawing text is slow.
    RowPainter(QPainter& painter, const LineupLayout& layout, const QPalette& palette, const QRegion& damaged)
        : m_painter(painter), m_layout(layout), m_palette(palette), m_damaged(damaged) {}

    void paint(int index, const CandidateRow& row, const RowState& state) const;

private:
    QColor reasonColour(const CandidateRow& row, const RowState& state) const;

    void paintBackground(const QRectF& rect, const CandidateRow& row, const RowState& state) const;
    void paintTickBox(const QRectF& rect, bool ticked) const;
    void paintPicture(const QRectF& rect, const CandidateRow& row) const;
    void paintVerdict(const QRectF& rect, const CandidateRow& row) const;
    void paintText(const PlacedText& placed, const QFont& font, const QColor& colour) const;

    QPainter& m_painter;
    const LineupLayout& m_layout;
    const QPalette& m_palette;
    const QRegion& m_damaged;
};

} // namespace lineup::app
