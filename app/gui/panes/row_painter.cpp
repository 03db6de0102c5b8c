#include "gui/panes/row_painter.h"

#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painting.h"
#include "gui/drawing/portraits.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"

namespace lineup::app {

void RowPainter::paint(int index, const CandidateRow& row, const RowState& state) const {
    const RowParts& parts = m_layout.rows.at(index);
    if (!m_damaged.intersects(parts.frame.toAlignedRect()))
        return;
    const PainterScope scope(m_painter);
    paintBackground(parts.frame, row, state);
    if (row.ticked)
        paintTickBox(parts.tickBox, *row.ticked);
    if (row.who)
        paintPicture(parts.portrait, row);
    paintVerdict(parts.verdict, row);

    const bool fails = row.mark == CandidateRow::Mark::Fails;
    const bool fits = row.mark == CandidateRow::Mark::Fits;
    const QColor colour = m_palette.color(fails ? QPalette::PlaceholderText : QPalette::Text);
    paintText(parts.name, scaled(m_layout.nameFont, 1, fits ? QFont::Bold : QFont::Medium), colour);
    paintText(parts.rule, m_layout.smallFont, colour);
    paintText(parts.reason, m_layout.smallFont, reasonColour(row, state));
    paintText(parts.tally, m_layout.smallFont, m_palette.color(QPalette::Link));
    paintStrip(m_painter, m_layout.strips.at(index),
               {.crossesFailures = state.selected, .inView = state.evidenceInView}, m_palette);
}

QColor RowPainter::reasonColour(const CandidateRow& row, const RowState& state) const {
    if (state.selected && row.mark == CandidateRow::Mark::Fails)
        return StatusColours::of(m_palette).proof;
    return m_palette.color(QPalette::PlaceholderText);
}

/// Those who fit are tinted. The selected row has a frame, so that its tint still shows.
void RowPainter::paintBackground(const QRectF& rect, const CandidateRow& row, const RowState& state) const {
    QBrush fill = state.hovered ? m_palette.alternateBase() : QBrush();
    if (row.mark == CandidateRow::Mark::Fits)
        fill = StatusColours::of(m_palette).goodTint.darker(state.hovered ? 104 : 100);
    if (fill == Qt::NoBrush && !state.selected)
        return;
    const QPen frame = state.selected ? QPen(m_palette.highlight(), 2) : QPen(Qt::NoPen);
    paintRoundedPanel(m_painter, rect.adjusted(2, 1, -2, -1), fill, frame);
}

void RowPainter::paintTickBox(const QRectF& rect, bool ticked) const {
    m_painter.setPen(QPen(ticked ? m_palette.highlight() : m_palette.placeholderText(), rect.width() * 0.08));
    m_painter.setBrush(ticked ? m_palette.highlight() : m_palette.base());
    m_painter.drawRoundedRect(rect, rect.width() * 0.2, rect.width() * 0.2);
    if (ticked)
        paintIcon(m_painter, insetBy(rect, rect.width() * 0.15), "tick",
                  m_palette.color(QPalette::HighlightedText));
}

void RowPainter::paintPicture(const QRectF& rect, const CandidateRow& row) const {
    const PainterScope scope(m_painter);
    const bool fails = row.mark == CandidateRow::Mark::Fails;
    if (!isDark(m_palette)) {
        m_painter.setOpacity(fails ? 0.5 : 1);
    } else if (!row.isCollector()) {
        // A black piece needs a light background.
        paintRoundedPanel(m_painter, rect,
                          m_palette.color(fails ? QPalette::Disabled : QPalette::Active, QPalette::Text));
    }
    paintPortrait(m_painter, rect, *row.who);
}

void RowPainter::paintVerdict(const QRectF& rect, const CandidateRow& row) const {
    if (row.grade)
        paintPill(m_painter, rect, row.gradeName(), m_layout.smallFont,
                  row.isCorrect() ? Tone::Good : Tone::Bad, m_palette);
    else if (row.mark == CandidateRow::Mark::Hidden)
        paintCentredText(m_painter, rect, "?", rect.height(), m_palette.color(QPalette::PlaceholderText));
    else if (row.mark == CandidateRow::Mark::Fits)
        paintIcon(m_painter, rect, "tick", StatusColours::of(m_palette).good);
}

void RowPainter::paintText(const PlacedText& placed, const QFont& font, const QColor& colour) const {
    if (placed.text.isEmpty() || !m_damaged.intersects(placed.rect.toAlignedRect()))
        return;
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(placed.rect, Qt::TextWordWrap, placed.text);
}

} // namespace lineup::app
