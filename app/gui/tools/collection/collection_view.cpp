#include "gui/tools/collection/collection_view.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/icons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/metrics.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QDropEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace lineup::app {
namespace {

/// Paints an entry as a thumbnail, beside its title over its puzzle.
class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(const Collection& collection, QObject* parent)
        : QStyledItemDelegate(parent), m_collection(collection) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        constexpr qsizetype maxTitleLength = 60;
        QStyledItemDelegate::initStyleOption(option, index);
        const Entry& entry = *m_collection.entries().at(index.row());
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = thumbnailOf(entry.puzzle);
        option->text = entry.title.left(maxTitleLength) + QChar::LineSeparator + inOneLine(entry.puzzle);
        option->palette.setColor(QPalette::Highlight, StatusColours::of(option->palette).selection);
        option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
    }

private:
    const Collection& m_collection;
};

} // namespace

CollectionView::CollectionView(Workspace& workspace)
    : m_workspace(workspace), m_collection(workspace.collection()) {
    setObjectName("collectionList");
    setAccessibleName(Text::tr("Collection"));
    QListView::setModel(&m_collection);
    setItemDelegate(new EntryDelegate(m_collection, this));
    setIconSize(QSize(5, 5) * em(this));
    setWordWrap(true);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(this, &QListView::clicked, this, &CollectionView::onClicked);
    connect(this, &QListView::activated, this,
            [this](const QModelIndex& index) { m_workspace.openEntry(index.row()); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionView::onSelectionChanged);
    connect(&m_collection, &Collection::modelAboutToBeReset, this, &CollectionView::rememberSelection);
    connect(&m_collection, &Collection::modelReset, this, &CollectionView::restoreSelection);
}

QList<int> CollectionView::selectedRows() const {
    QList<int> rows;
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        rows << index.row();
    std::ranges::sort(rows);
    return rows;
}

Entries CollectionView::selectedEntries() const {
    Entries entries;
    for (const int row : selectedRows())
        entries << m_collection.entries().at(row);
    return entries;
}

void CollectionView::renameCurrent() {
    if (state() != EditingState)
        edit(currentIndex());
}

void CollectionView::moveSelectionUp() {
    const QList<int> rows = selectedRows();
    const int rowAbove = rows.front() - 1;
    m_collection.move(rows, rowAbove);
}

void CollectionView::moveSelectionDown() {
    const QList<int> rows = selectedRows();
    const int rowBelow = rows.back() + 1;
    m_collection.move(rows, rowBelow + 1);
}

void CollectionView::removeSelection() {
    m_collection.remove(selectedRows());
}

void CollectionView::showChangeFrom(const Entries& before) {
    const std::optional<int> row = changedRow(before, m_collection.entries());
    if (!row)
        return;
    const bool hasLostRows = m_collection.rowCount() < before.size();
    if (!hasLostRows)
        selectOnly(row);
    scrollTo(m_collection.index(*row));
}

void CollectionView::refresh() {
    const std::optional<int> shownRow = m_workspace.rowOnShow();
    std::optional<qint64> shownId;
    if (shownRow)
        shownId = m_collection.entries().at(*shownRow)->id;
    // A selection of several rows is the user's own, and stays until another puzzle is shown.
    const bool keepsSelection = selectedRows().size() > 1 && shownId == m_lastShownId;
    m_lastShownId = shownId;
    if (!keepsSelection)
        selectOnly(shownRow);
    refreshCommands(this);
}

void CollectionView::dropEvent(QDropEvent* event) {
    m_collection.move(selectedRows(), rowForDrop(event->position().toPoint()));
    // The move is done, as one undo step, so Qt must not go on to remove the dragged rows.
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
}

/// A click on the row that is selected already opens its puzzle again, in place of an edited copy.
void CollectionView::onClicked(const QModelIndex& index) {
    if (selectedRows() == QList{index.row()})
        m_workspace.openEntry(index.row());
}

void CollectionView::onSelectionChanged() {
    const QList<int> rows = selectedRows();
    const bool isOtherPuzzle = rows.size() == 1 && rows.front() != m_workspace.rowOnShow();
    if (isOtherPuzzle && !m_ignoreSelection)
        m_workspace.openEntry(rows.front());
    refreshCommands(this);
}

void CollectionView::selectOnly(std::optional<int> row) {
    const QScopedValueRollback ignoring(m_ignoreSelection, true);
    if (!row)
        clearSelection();
    else if (selectedRows() != QList{*row})
        selectionModel()->setCurrentIndex(m_collection.index(*row), QItemSelectionModel::ClearAndSelect);
}

int CollectionView::rowForDrop(QPoint place) const {
    const QModelIndex target = indexAt(place);
    if (!target.isValid())
        return m_collection.rowCount();
    const bool isInLowerHalf = place.y() > visualRect(target).center().y();
    return isInLowerHalf ? target.row() + 1 : target.row();
}

void CollectionView::rememberSelection() {
    m_rememberedRow = currentIndex().row();
    m_rememberedIds.clear();
    for (const auto& entry : selectedEntries())
        m_rememberedIds << entry->id;
}

void CollectionView::restoreSelection() {
    QItemSelection selection;
    for (int row = 0; row < m_collection.rowCount(); ++row) {
        if (!m_rememberedIds.contains(m_collection.entries().at(row)->id))
            continue;
        // Neighbours share a range, since Qt is slow with thousands of ranges.
        const QModelIndex index = m_collection.index(row);
        const bool extendsRange = !selection.isEmpty() && selection.back().bottom() == row - 1;
        if (extendsRange)
            selection.back() = QItemSelectionRange(selection.back().topLeft(), index);
        else
            selection.select(index, index);
    }
    const int lastRow = m_collection.rowCount() - 1;
    const int currentRow = selection.isEmpty() ? std::min(m_rememberedRow, lastRow) : selection.front().top();
    const QScopedValueRollback ignoring(m_ignoreSelection, true);
    selectionModel()->setCurrentIndex(m_collection.index(currentRow), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::Select);
}

} // namespace lineup::app
