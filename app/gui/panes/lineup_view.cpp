#include "gui/panes/lineup_view.h"

#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painting.h"
#include "gui/drawing/portraits.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/panels.h"
#include "presentation/text.h"

#include <QFont>
#include <QKeyEvent>
#include <QWidget>

namespace lineup::app {
namespace {

// Sizes, in lines of text.
constexpr QSizeF usualRow(27, 3.1); ///< In a row larger than this both ways, everything grows.
constexpr qreal largestPortrait = 3;
constexpr qreal gap = 0.5;
constexpr qreal tickBox = 1.1;

constexpr qreal maxGrowth = 1.1;

void paintTickBox(QPainter& painter, const QRectF& rect, bool ticked, const QPalette& palette) {
    painter.setPen(QPen(ticked ? palette.highlight() : palette.placeholderText(), rect.width() * 0.08));
    painter.setBrush(ticked ? palette.highlight() : palette.base());
    painter.drawRoundedRect(rect, rect.width() * 0.2, rect.width() * 0.2);
    if (ticked)
        paintIcon(painter, insetBy(rect, rect.width() * 0.15), "tick",
                  palette.color(QPalette::HighlightedText));
}

/// The text and its height: wrapped if there is room for that, or else cut to one line, or else nothing.
std::pair<QString, qreal> wrapOrElide(const QString& text, const QFontMetricsF& metrics, QSizeF room) {
    if (text.isEmpty() || room.height() < metrics.height())
        return {};
    const qreal height = metrics.boundingRect({0, 0, room.width(), 0}, Qt::TextWordWrap, text).height();
    if (height <= room.height())
        return {text, height};
    return {metrics.elidedText(text, Qt::ElideRight, room.width()), metrics.height()};
}

/// Draws the rows of a lineup. They share the view's height, and their text grows with them.
class RowPainter {
public:
    RowPainter(const QWidget& view, const QList<CandidateRow>& rows) : m_palette(view.palette()) {
        const QSizeF usual = usualRow * em(&view);
        const qreal room = std::min(view.width() / usual.width(),
                                    view.height() / (usual.height() * static_cast<qreal>(rows.size())));
        // In a large window the view's font is enlarged, and may then be too large for ten rows.
        const qreal scale = std::clamp(room, std::min(1.0, 1.0 * em(view.window()) / em(&view)), maxGrowth);
        m_line = em(&view) * scale;
        // At their largest these are the fonts of headings and of plain text, so a launch need not load two
        // more.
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

    /// Those who fit are tinted. The selected row has a frame, so that its tint still shows.
    void paint(QPainter& painter, const QRectF& rect, const CandidateRow& row, bool selected,
               bool hovered) const {
        const PainterScope scope(painter);
        QBrush fill = hovered ? m_palette.alternateBase() : QBrush();
        if (row.mark == CandidateRow::Mark::Fits)
            fill = StatusColours::of(m_palette).goodTint.darker(hovered ? 104 : 100);
        paintRoundedPanel(painter, insetBy(rect, 2), fill,
                          selected ? QPen(m_palette.highlight(), 2) : QPen(Qt::NoPen));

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
        paintTexts(painter, rest, row, selected);
    }

private:
    void paintPicture(QPainter& painter, const QRectF& rect, const CandidateRow& row) const {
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

    QSizeF verdictSize(const CandidateRow& row) const {
        return row.grade ? pillSize(m_smallFont, row.gradeName()) : QSizeF(m_line, m_line);
    }

    void paintVerdict(QPainter& painter, const QRectF& rect, const CandidateRow& row) const {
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
    void paintTexts(QPainter& painter, const QRectF& rect, const CandidateRow& row, bool selected) const {
        const QFontMetricsF nameMetrics(m_nameFont);
        const QFontMetricsF smallMetrics(m_smallFont);
        const bool isBeside = m_nameWidth + m_ruleWidth + m_verdictWidth < rect.width();
        const QSizeF room =
            rect.size() - QSizeF(verdictSize(row).width() + (m_line * gap), nameMetrics.height());
        const auto [rule, ruleHeight] =
            wrapOrElide(isBeside ? QString() : row.rule, smallMetrics,
                        room - QSizeF(0, row.mistakes.isEmpty() ? 0 : smallMetrics.height()));
        const auto [reason, reasonHeight] = wrapOrElide(row.mistakes.isEmpty() ? row.reason : row.mistakes,
                                                        smallMetrics, room - QSizeF(0, ruleHeight));
        const qreal top = std::round(rect.top() + ((room.height() - ruleHeight - reasonHeight) / 2));
        const QPointF baseline(rect.left(), top + nameMetrics.ascent());
        const QRectF below({rect.left(), top + nameMetrics.height()}, room);

        const QColor quiet = m_palette.color(QPalette::PlaceholderText);
        painter.setPen(row.mark == CandidateRow::Mark::Fails ? quiet : m_palette.color(QPalette::Text));
        painter.setFont(
            scaled(m_nameFont, 1, row.mark == CandidateRow::Mark::Fits ? QFont::Bold : QFont::Medium));
        painter.drawText(baseline, row.name);
        painter.setFont(m_smallFont);
        if (isBeside)
            painter.drawText(baseline + QPointF(m_nameWidth, 0), row.rule);
        painter.drawText(below, Qt::TextWordWrap, rule);
        painter.setPen(selected && row.mark == CandidateRow::Mark::Fails ? StatusColours::of(m_palette).proof
                                                                         : quiet);
        if (!row.mistakes.isEmpty())
            painter.setPen(StatusColours::of(m_palette).bad);
        painter.drawText(below.translated(0, ruleHeight), Qt::TextWordWrap, reason);
    }

    QPalette m_palette;
    qreal m_line; ///< The height of a line of text, which is the unit of every size here.
    QFont m_nameFont;
    QFont m_smallFont;
    qreal m_nameWidth = 0; ///< The most that any row needs, as are the next two.
    qreal m_ruleWidth = 0;
    qreal m_verdictWidth = 0;
};

} // namespace

LineupView::LineupView() {
    setObjectName("lineup");
    setAccessibleName(Text::tr("Candidates"));
    setCursor(Qt::PointingHandCursor);
    connect(this, &CellView::hoveredCellChanged, this, qOverload<>(&QWidget::update));
}

void LineupView::setRows(const QList<CandidateRow>& rows, std::optional<int> selected) {
    const QList<CandidateRow> before = std::exchange(m_rows, rows);
    if (std::exchange(m_selected, selected) != selected || rows.size() != before.size()) {
        const auto row = std::ranges::find(rows, selected, &CandidateRow::number);
        setCursorCell(row == rows.end() ? std::min(cursorCell(), cellCount() - 1)
                                        : static_cast<int>(row - rows.begin()));
        update();
    }
    // Drawing text is slow, so an edit repaints only the rows that it changes.
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (rows[cell] != before.value(cell))
            update(cellShape(cell).boundingRect().toRect());
    }
    reportCellsChanged(*this);
}

QPolygonF LineupView::cellShape(int cell) const {
    constexpr int frame = 3;
    const int places = std::max(cellCount(), 5); // A few rows stay together at the top.
    const auto top = [&](int row) { return frame + (row * (height() - (2 * frame)) / places); };
    return QRectF(frame, top(cell), width() - (2 * frame), top(cell + 1) - top(cell));
}

void LineupView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    paintRoundedPanel(painter, insetBy(rect(), 0.5), palette().base(), palette().color(QPalette::Mid));
    const RowPainter rowPainter(*this, m_rows);
    for (int cell = 0; cell < cellCount(); ++cell) {
        const QRectF place = cellShape(cell).boundingRect();
        if (event->region().intersects(place.toRect()))
            rowPainter.paint(painter, place, m_rows[cell], m_rows[cell].number == m_selected,
                             cell == hoveredCell());
    }
    paintCursor(painter);
}

/// A double click must not take back the tick that it has just put.
void LineupView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!m_rows.value(0).ticked)
        CellView::mouseDoubleClickEvent(event);
}

void LineupView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() && event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return;
    CellView::keyPressEvent(event);
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        emit selectionRequested(m_rows.value(cursorCell()).number);
    else if (event->key() == Qt::Key_Escape)
        emit selectionRequested(std::nullopt);
}

} // namespace lineup::app
