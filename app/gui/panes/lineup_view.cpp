#include "gui/panes/lineup_view.h"

#include "gui/drawing/geometry.h"
#include "gui/panes/row_painter.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/keys.h"
#include "gui/widgets/panels.h"
#include "presentation/text.h"

#include <QKeyEvent>

namespace lineup::app {

LineupView::LineupView() {
    setObjectName("lineup");
    setAccessibleName(Text::tr("Candidates"));
    setCursor(Qt::PointingHandCursor);
    connect(this, &CellView::hoveredCellChanged, this, qOverload<>(&QWidget::update));
}

void LineupView::setRows(const QList<CandidateRow>& rows, std::optional<int> selected) {
    const QList<CandidateRow> before = m_rows;
    const bool selectionChanged = selected != m_selected;
    m_rows = rows;
    m_selected = selected;
    if (selectionChanged || rows.size() != before.size()) {
        setCursorCell(selectedCell().value_or(std::min(cursorCell(), cellCount() - 1)));
        update();
    }
    // Drawing text is slow, so an edit repaints only the rows that it changes.
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (rows[cell] != before.value(cell))
            update(cellShape(cell).boundingRect().toRect());
    }
    reportCellsChanged(*this);
}

std::optional<int> LineupView::selectedCell() const {
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (m_rows[cell].number == m_selected)
            return cell;
    }
    return std::nullopt;
}

/// A row with a tick box is checked when it is ticked, and any other when it is selected.
bool LineupView::isCellChecked(int cell) const {
    return m_rows.value(cell).ticked.value_or(cell == selectedCell());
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
            rowPainter.paint(painter, place, m_rows[cell],
                             {.selected = cell == selectedCell(), .hovered = cell == hoveredCell()});
    }
    paintCursor(painter);
}

/// A double click must not take back the tick that it has just put.
void LineupView::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool hasTickBoxes = m_rows.value(0).ticked.has_value();
    if (!hasTickBoxes)
        CellView::mouseDoubleClickEvent(event);
}

void LineupView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() && event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return;
    CellView::keyPressEvent(event);
    if (!isPlainKey(*event))
        return;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        emit selectionRequested(m_rows.value(cursorCell()).number);
    else if (event->key() == Qt::Key_Escape)
        emit selectionRequested(std::nullopt);
}

} // namespace lineup::app
