#include "gui/panes/row_layout.h"

#include "gui/drawing/geometry.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"

namespace lineup::app {
namespace {

// Sizes, in lines of text.
constexpr QSizeF usualRow(27, 3.1); ///< In a row larger than this both ways, everything grows.
constexpr qreal gap = 0.5;
constexpr qreal padding = 0.2; ///< Above and below a row's text.
constexpr qreal tickBoxSide = 1.1;
constexpr qreal stripGap = 0.22;
constexpr qreal narrowestText = 11;

constexpr int fewestRowSlots = 5; ///< The height is shared as if there were at least this many rows.

/// How much larger than the view's font the rows may be drawn, from the most generous to the most compact.
QList<qreal> scalesFor(const QList<CandidateRow>& rows, const QRectF& area, const QWidget& view) {
    constexpr qreal largest = 1.1;
    constexpr qreal compact = 0.9;
    // In a large window the view's font is enlarged, and may then be too large for ten rows.
    const qreal plain = std::min(1.0, static_cast<qreal>(em(view.window())) / em(&view));
    const QSizeF usual = usualRow * em(&view);
    const qreal rowHeight = area.height() / static_cast<qreal>(rows.size());
    const qreal roomy =
        std::clamp(std::min(area.width() / usual.width(), rowHeight / usual.height()), plain, largest);
    return {roomy, roomy * compact, plain * compact};
}

/// Makes the shortest rows taller, all to one height, until the rows fill the total.
QList<qreal> stretched(const QList<qreal>& needed, qreal total) {
    QList<qreal> tallestFirst = needed;
    std::ranges::sort(tallestFirst, std::greater());
    auto sharers = static_cast<qreal>(needed.size());
    for (const qreal height : tallestFirst) {
        if (height <= total / sharers || sharers == 1)
            break;
        total -= height;
        --sharers;
    }
    QList<qreal> heights;
    for (const qreal height : needed)
        heights << std::max(height, total / sharers);
    return heights;
}

/// Lays the rows out at one scale.
class RowArranger {
public:
    RowArranger(const QList<CandidateRow>& rows, std::optional<int> selected, const QRectF& area,
                const QWidget& view, qreal scale)
        : m_rows(rows), m_selected(selected), m_area(area), m_line(em(&view) * scale),
          // At their largest these are the fonts of headings and of plain text, so a launch loads no others.
          m_nameFont(scaled(view.font(), std::min(1.2, 1.12 * scale), QFont::Bold)),
          m_smallFont(scaled(view.font(), std::min(1.0, 0.95 * scale))) {}

    LineupLayout layOut() const {
        QList<RowParts> blocks;
        QList<qreal> needed;
        for (const CandidateRow& row : m_rows) {
            blocks << textBlock(row);
            needed << std::ceil(blocks.back().frame.height() + (2 * lines(padding)));
        }
        const qreal shared = evenRowHeight() * static_cast<qreal>(m_rows.size());
        const QList<qreal> heights = stretched(needed, shared);

        LineupLayout layout{.nameFont = m_nameFont, .smallFont = m_smallFont};
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            const qreal top = std::round(layout.height);
            layout.height += heights[index];
            const QRectF frame(m_area.left(), m_area.top() + top, m_area.width(),
                               std::round(layout.height) - top);
            layout.rows << placed(m_rows[index], blocks[index], frame);
        }
        layout.height = std::round(layout.height);
        return layout;
    }

private:
    qreal lines(qreal count) const { return std::round(count * m_line); }
    qreal evenRowHeight() const {
        return m_area.height() / static_cast<qreal>(std::max<qsizetype>(m_rows.size(), fewestRowSlots));
    }
    qreal portraitSide() const {
        const qreal largest = std::min(lines(3), m_area.width() / 8);
        return std::round(std::min(largest, std::max(lines(1.8), evenRowHeight() - lines(0.6))));
    }
    bool isRoomy() const { return evenRowHeight() > lines(4.4); }
    qreal stripHeight() const { return lines(isRoomy() ? 0.9 : 0.7); }
    qreal faceStripWidth() const { return std::round(Dice::faceCount * 1.3 * stripHeight()); }
    QSizeF verdictSize(const CandidateRow& row) const {
        return row.grade ? pillSize(m_smallFont, row.gradeName()) : QSizeF(m_line, m_line);
    }
    static bool hasFaceStrip(const CandidateRow& row) { return row.isCollector() && !row.evidence.empty(); }

    /// The room between the portrait and the faces' strip, which the text shares with the verdict.
    QRectF middleOf(const CandidateRow& row) const {
        QRectF middle(m_area.left() + lines(gap), 0, m_area.width() - (2 * lines(gap)), 0);
        if (row.ticked)
            middle.adjust(lines(tickBoxSide) + lines(gap), 0, 0, 0);
        if (row.who)
            middle.adjust(portraitSide() + lines(gap), 0, 0, 0);
        if (hasFaceStrip(row))
            middle.adjust(0, 0, -faceStripWidth(), 0);
        return middle;
    }

    /// A grade that would leave the text too narrow stands under it.
    bool isVerdictBelow(const CandidateRow& row) const {
        return row.grade && middleOf(row).width() - verdictSize(row).width() < lines(narrowestText);
    }

    QRectF textColumn(const CandidateRow& row) const {
        const qreal forVerdict = isVerdictBelow(row) ? 0 : verdictSize(row).width();
        return middleOf(row).adjusted(0, 0, -forVerdict - lines(gap / 2), 0);
    }

    /// Ten rules with a reason under each would crowd the rows, so most collectors show only their strip.
    QString reasonOf(const CandidateRow& row) const {
        return row.rule.isEmpty() || isRoomy() || row.number == m_selected ? row.reason : QString();
    }

    /// Adds the text at the bottom of the block, wrapped to its width.
    static PlacedText append(QRectF& block, const QString& text, const QFont& font) {
        if (text.isEmpty())
            return {};
        const QFontMetricsF metrics(font);
        qreal height = metrics.height();
        // Measuring wrapped text is slow. It may also wrap a line that is a pixel or two short of the width.
        if (metrics.horizontalAdvance(text) + 3 >= block.width())
            height = metrics.boundingRect({0, 0, block.width(), 0}, Qt::TextWordWrap, text).height();
        const QRectF rect(block.left(), block.bottom(), block.width(), std::ceil(height));
        block.setBottom(rect.bottom());
        return {text, rect};
    }

    /// The parts that stand one under another, from a height of 0. `frame` is the box around them.
    RowParts textBlock(const CandidateRow& row) const {
        QRectF block = textColumn(row);
        RowParts parts;
        parts.name = append(block, row.name, m_nameFont);
        parts.rule = append(block, row.rule, m_smallFont);
        parts.reason = append(block, reasonOf(row), m_smallFont);
        if (!row.evidence.empty() && !hasFaceStrip(row)) {
            parts.stripArea = {block.left(), block.bottom() + lines(stripGap), block.width(), stripHeight()};
            block.setBottom(parts.stripArea.bottom() + lines(stripGap / 2));
        }
        parts.tally = append(block, row.tally, m_smallFont);
        if (isVerdictBelow(row)) {
            parts.verdict = {block.bottomLeft(), verdictSize(row)};
            block.setBottom(parts.verdict.bottom());
        }
        parts.frame = block;
        return parts;
    }

    /// Centres the block in the row's frame, and adds the parts on either side of it.
    RowParts placed(const CandidateRow& row, RowParts parts, const QRectF& frame) const {
        const qreal middle = std::round(frame.center().y());
        const qreal shift = middle - std::round(parts.frame.height() / 2);
        for (QRectF* rect : {&parts.name.rect, &parts.rule.rect, &parts.reason.rect, &parts.tally.rect,
                             &parts.stripArea, &parts.verdict})
            rect->translate(0, shift);
        parts.frame = frame;

        qreal left = frame.left() + lines(gap);
        if (row.ticked) {
            parts.tickBox = squareAround({left + (lines(tickBoxSide) / 2), middle}, lines(tickBoxSide));
            left = parts.tickBox.right() + lines(gap);
        }
        if (row.who) {
            const qreal side = std::min(portraitSide(), frame.height() - lines(gap));
            parts.portrait = squareAround({left + (portraitSide() / 2), middle}, side);
        }
        qreal right = frame.right() - lines(gap);
        if (hasFaceStrip(row)) {
            right -= faceStripWidth();
            const qreal top = middle - std::round(stripHeight() / 2);
            parts.stripArea = {right, top, faceStripWidth(), stripHeight()};
            right -= lines(gap / 2);
        }
        if (!isVerdictBelow(row)) {
            const QSizeF size = verdictSize(row);
            parts.verdict = {QPointF(right - size.width(), middle - (size.height() / 2)), size};
        }
        return parts;
    }

    const QList<CandidateRow>& m_rows;
    std::optional<int> m_selected;
    QRectF m_area;
    qreal m_line; ///< The height of a line of text.
    QFont m_nameFont;
    QFont m_smallFont;
};

} // namespace

LineupLayout layOutLineup(const QList<CandidateRow>& rows, std::optional<int> selected, const QRectF& area,
                          const QWidget& view) {
    LineupLayout layout;
    if (rows.isEmpty())
        return layout;
    for (const qreal scale : scalesFor(rows, area, view)) {
        layout = RowArranger(rows, selected, area, view, scale).layOut();
        if (layout.height <= area.height())
            break;
    }
    for (qsizetype index = 0; index < rows.size(); ++index)
        layout.strips << layOutStrip(rows[index].evidence, layout.rows[index].stripArea);
    return layout;
}

} // namespace lineup::app
