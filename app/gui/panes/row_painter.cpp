#include "gui/panes/row_painter.h"

#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painting.h"
#include "gui/drawing/portraits.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"

namespace lineup::app {
namespace {

// Sizes, in lines of text.
constexpr QSizeF usualRow(27, 3.1); ///< In a row larger than this both ways, everything grows.
constexpr qreal largestPortrait = 3;
constexpr qreal gap = 0.5;
constexpr qreal tickBox = 1.1;

void paintTickBox(QPainter& painter, const QRectF& rect, bool ticked, const QPalette& palette) {
    painter.setPen(QPen(ticked ? palette.highlight() : palette.placeholderText(), rect.width() * 0.08));
    painter.setBrush(ticked ? palette.highlight() : palette.base());
    painter.drawRoundedRect(rect, rect.width() * 0.2, rect.width() * 0.2);
    if (ticked)
        paintIcon(painter, insetBy(rect, rect.width() * 0.15), "tick",
                  palette.color(QPalette::HighlightedText));
}

struct Paragraph {
    QString text{};
    qreal height = 0;
};

/// The text wrapped if there is room for that, or else cut to one line, or else nothing.
Paragraph wrapOrElide(const QString& text, const QFontMetricsF& metrics, QSizeF room) {
    if (text.isEmpty() || room.height() < metrics.height())
        return {};
    const qreal height = metrics.boundingRect({0, 0, room.width(), 0}, Qt::TextWordWrap, text).height();
    if (height <= room.height())
        return {text, height};
    return {metrics.elidedText(text, Qt::ElideRight, room.width()), metrics.height()};
}

/// How much larger than the view's font the rows are drawn.
qreal rowScale(const QWidget& view, qsizetype rowCount) {
    constexpr qreal largest = 1.1;
    // In a large window the view's font is enlarged, and may then be too large for ten rows.
    const qreal smallest = std::min(1.0, static_cast<qreal>(em(view.window())) / em(&view));
    const QSizeF usual = usualRow * em(&view);
    const qreal rowHeight = view.height() / static_cast<qreal>(rowCount);
    return std::clamp(std::min(view.width() / usual.width(), rowHeight / usual.height()), smallest, largest);
}

} // namespace

RowPainter::RowPainter(const QWidget& view, const QList<CandidateRow>& rows) : m_palette(view.palette()) {
    const qreal scale = rowScale(view, rows.size());
    m_line = em(&view) * scale;
    // At their largest these are the fonts of headings and of plain text, so a launch loads no others.
    m_nameFont = scaled(view.font(), std::min(1.2, 1.12 * scale), QFont::Bold);
    m_smallFont = scaled(view.font(), std::min(1.0, 0.95 * scale));
    const QFontMetricsF nameMetrics(m_nameFont);
    const QFontMetricsF smallMetrics(m_smallFont);
    for (const CandidateRow& row : rows) {
        m_nameWidth = std::max(m_nameWidth, nameMetrics.horizontalAdvance(row.name) + (m_line * gap));
        m_ruleWidth = std::max(m_ruleWidth, smallMetrics.horizontalAdvance(row.rule));
        m_verdictWidth = std::max(m_verdictWidth, verdictSize(row).width() + (m_line * gap));
    }
}

void RowPainter::paint(QPainter& painter, const QRectF& rect, const CandidateRow& row, RowState state) const {
    const PainterScope scope(painter);
    paintBackground(painter, rect, row, state);

    QRectF rest = rect.adjusted(m_line * gap, 2, -m_line * gap, -2);
    const auto takeSquare = [&](qreal side) {
        const QRectF square = squareAround({rest.left() + (side / 2), rest.center().y()}, side);
        rest.setLeft(square.right() + (m_line * gap));
        return square;
    };
    if (row.ticked)
        paintTickBox(painter, takeSquare(m_line * tickBox), *row.ticked, m_palette);
    if (row.who)
        paintPicture(painter, takeSquare(std::min(rest.height() - 4, m_line * largestPortrait)), row);
    paintVerdict(painter, rest, row);
    paintTexts(painter, rest, row, state);
}

QSizeF RowPainter::verdictSize(const CandidateRow& row) const {
    return row.grade ? pillSize(m_smallFont, row.gradeName()) : QSizeF(m_line, m_line);
}

QColor RowPainter::reasonColour(const CandidateRow& row, RowState state) const {
    if (!row.mistakes.isEmpty())
        return StatusColours::of(m_palette).bad;
    if (state.selected && row.mark == CandidateRow::Mark::Fails)
        return StatusColours::of(m_palette).proof;
    return m_palette.color(QPalette::PlaceholderText);
}

/// Those who fit are tinted. The selected row has a frame, so that its tint still shows.
void RowPainter::paintBackground(QPainter& painter, const QRectF& rect, const CandidateRow& row,
                                 RowState state) const {
    QBrush fill = state.hovered ? m_palette.alternateBase() : QBrush();
    if (row.mark == CandidateRow::Mark::Fits)
        fill = StatusColours::of(m_palette).goodTint.darker(state.hovered ? 104 : 100);
    const QPen frame = state.selected ? QPen(m_palette.highlight(), 2) : QPen(Qt::NoPen);
    paintRoundedPanel(painter, insetBy(rect, 2), fill, frame);
}

void RowPainter::paintPicture(QPainter& painter, const QRectF& rect, const CandidateRow& row) const {
    const PainterScope scope(painter);
    const bool fails = row.mark == CandidateRow::Mark::Fails;
    if (!isDark(m_palette)) {
        painter.setOpacity(fails ? 0.5 : 1);
    } else if (std::holds_alternative<Piece>(*row.who)) {
        // A black piece needs a light background.
        paintRoundedPanel(painter, rect,
                          m_palette.color(fails ? QPalette::Disabled : QPalette::Active, QPalette::Text));
    }
    paintPortrait(painter, rect, *row.who);
}

void RowPainter::paintVerdict(QPainter& painter, const QRectF& rect, const CandidateRow& row) const {
    QRectF place({}, verdictSize(row));
    place.moveCenter({rect.right() - ((place.width() + (m_line * gap)) / 2), rect.center().y()});
    if (row.grade)
        paintPill(painter, place, row.gradeName(), m_smallFont, row.isCorrect() ? Tone::Good : Tone::Bad,
                  m_palette);
    else if (row.mark == CandidateRow::Mark::Hidden)
        paintCentredText(painter, place, "?", m_line, m_palette.color(QPalette::PlaceholderText));
    else if (row.mark == CandidateRow::Mark::Fits)
        paintIcon(painter, place, "tick", StatusColours::of(m_palette).good);
}

/// Rules stand beside the names if all of them fit there. A reason gets the room that is left.
void RowPainter::paintTexts(QPainter& painter, const QRectF& rect, const CandidateRow& row,
                            RowState state) const {
    const QFontMetricsF nameMetrics(m_nameFont);
    const QFontMetricsF smallMetrics(m_smallFont);
    const bool isRuleBeside = m_nameWidth + m_ruleWidth + m_verdictWidth < rect.width();
    const QSizeF room = rect.size() - QSizeF(verdictSize(row).width() + (m_line * gap), nameMetrics.height());
    const qreal keptForMistakes = row.mistakes.isEmpty() ? 0 : smallMetrics.height();
    const Paragraph rule =
        isRuleBeside ? Paragraph() : wrapOrElide(row.rule, smallMetrics, room - QSizeF(0, keptForMistakes));
    const Paragraph reason = wrapOrElide(row.mistakes.isEmpty() ? row.reason : row.mistakes, smallMetrics,
                                         room - QSizeF(0, rule.height));
    const qreal top = std::round(rect.top() + ((room.height() - rule.height - reason.height) / 2));
    const QPointF baseline(rect.left(), top + nameMetrics.ascent());
    const QRectF below({rect.left(), top + nameMetrics.height()}, room);

    const bool fails = row.mark == CandidateRow::Mark::Fails;
    const bool fits = row.mark == CandidateRow::Mark::Fits;
    painter.setPen(m_palette.color(fails ? QPalette::PlaceholderText : QPalette::Text));
    painter.setFont(scaled(m_nameFont, 1, fits ? QFont::Bold : QFont::Medium));
    painter.drawText(baseline, row.name);
    painter.setFont(m_smallFont);
    if (isRuleBeside)
        painter.drawText(baseline + QPointF(m_nameWidth, 0), row.rule);
    painter.drawText(below, Qt::TextWordWrap, rule.text);
    painter.setPen(reasonColour(row, state));
    painter.drawText(below.translated(0, rule.height), Qt::TextWordWrap, reason.text);
}

} // namespace lineup::app
