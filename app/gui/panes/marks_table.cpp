#include "gui/panes/marks_table.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/painting.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"
#include "presentation/text.h"

#include <QSortFilterProxyModel>

namespace lineup::app {
namespace {

/// Orders marks that have the same number.
int rankOf(Tone tone) {
    switch (tone) {
    case Tone::Bad: return 1;
    case Tone::Warning: return 2;
    case Tone::Good: return 3;
    case Tone::Plain: break;
    }
    return 0;
}

int sortKey(const MarkCell& cell) {
    const int rankCount = rankOf(Tone::Good) + 1;
    return (rankCount * cell.text.toInt()) + rankOf(cell.tone);
}

} // namespace

MarksTable::MarksTable(QHeaderView::ResizeMode markWidth,
                       const std::function<void(int, int, QPoint)>& onChosen) {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(&m_items);
    sorted->setSortRole(Qt::UserRole);
    QTableView::setModel(sorted);
    setObjectName("marks");
    setAccessibleName(Text::tr("Marks"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setTextElideMode(Qt::ElideNone);
    setAlternatingRowColors(true);
    setSortingEnabled(true);
    sortByColumn(0, Qt::AscendingOrder);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(markWidth);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->setMinimumSectionSize(5 * em(this) / 2);
    verticalHeader()->hide();
    const auto choose = [=, this](const QModelIndex& index) {
        onChosen(sorted->mapToSource(index).row(), index.column(),
                 viewport()->mapToGlobal(visualRect(index).bottomLeft()));
    };
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
}

void MarksTable::showRows(const QStringList& headings, const QList<MarkRow>& rows) {
    m_rows = rows;
    showColumn(notesColumn());
    m_items.setColumnCount(static_cast<int>(headings.size()));
    m_items.setHorizontalHeaderLabels(headings);
    horizontalHeader()->setSectionResizeMode(totalColumn(), QHeaderView::ResizeToContents);
    const bool hasNotes =
        std::ranges::any_of(rows, [](const MarkRow& row) { return !row.back().note.isEmpty(); });
    setColumnHidden(notesColumn(), !hasNotes);
    fillItems();
    keepHeadingsWhole();
}

/// Columns that share the table's width scroll sideways before they cut a heading.
void MarksTable::keepHeadingsWhole() {
    QHeaderView* header = horizontalHeader();
    int widest = 0;
    for (int column = 0; column < header->count(); ++column) {
        if (header->sectionResizeMode(column) == QHeaderView::Stretch)
            widest = std::max(widest, header->sectionSizeHint(column));
    }
    if (widest > 0)
        header->setMinimumSectionSize(widest);
}

void MarksTable::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fillItems();
}

/// The items are changed in place, so that the cursor and the scrolling stay as they are.
void MarksTable::fillItems() {
    m_items.setRowCount(static_cast<int>(m_rows.size()));
    for (int row = 0; row < m_items.rowCount(); ++row) {
        for (int column = 0; column < std::ssize(m_rows.at(row)); ++column)
            fillItem(row, column);
    }
}

void MarksTable::fillItem(int row, int column) {
    const MarkCell& cell = m_rows.at(row).at(column);
    const bool isPill = cell.tone != Tone::Plain;
    // The rows arrive in the order of the pupils' names, which are in the first column.
    const int key = column == 0 ? row : sortKey(cell);
    const QMap<int, QVariant> data{
        {Qt::DisplayRole, isPill ? cell.note : cell.text + cell.note},
        {Qt::DecorationRole, isPill ? pillFor(cell) : QVariant()},
        {Qt::AccessibleTextRole, (cell.text + ' ' + cell.note).trimmed()},
        {Qt::FontRole, scaled(font(), 1, column == totalColumn() ? QFont::Bold : QFont::Normal)},
        {Qt::UserRole, key},
    };
    m_items.setItemData(m_items.index(row, column), data);
}

QPixmap MarksTable::pillFor(const MarkCell& cell) const {
    const QSize pixels = (pillSize(font(), "000") * devicePixelRatio()).toSize();
    return cachedPixmap("pill " + cell.text + coloursOf(cell.tone, palette()).text.name(), pixels,
                        devicePixelRatio(), [&](QPainter& painter, const QRectF& rect) {
                            paintPill(painter, rect, cell.text, font(), cell.tone, palette());
                        });
}

} // namespace lineup::app
