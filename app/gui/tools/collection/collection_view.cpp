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

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Entry& entry = *static_cast<const Collection*>(index.model())->entries().at(index.row());
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = thumbnailOf(entry.puzzle);
        option->text = entry.title.left(60) + QChar::LineSeparator + inOneLine(entry.puzzle);
        option->palette.setColor(QPalette::Highlight, StatusColours::of(option->palette).selection);
        option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
    }
};

} // namespace

CollectionView::CollectionView(Workspace& workspace)
    : m_workspace(workspace), m_collection(workspace.collection()) {
    setObjectName("collectionList");
    setAccessibleName(Text::tr("Collection"));
    QListView::setModel(&m_collection);
    setItemDelegate(new EntryDelegate(this));
    setIconSize(QSize(5, 5) * em(this));
    setWordWrap(true);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (selectedRows() == QList{index.row()})
            m_workspace.openEntry(index.row());
    });
    connect(this, &QListView::activated, this,
            [this](const QModelIndex& index) { m_workspace.openEntry(index.row()); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QList<int> rows = selectedRows();
        if (!m_ignoreSelection && rows.size() == 1 && rows.front() != m_workspace.rowOnShow())
            m_workspace.openEntry(rows.front());
        refreshCommands(this);
    });
    connect(&m_collection, &Collection::modelAboutToBeReset, this, [this] {
        m_currentRow = currentIndex().row();
        m_selectedIds.clear();
        for (const auto& entry : selectedEntries())
            m_selectedIds << entry->id;
    });
    connect(&m_collection, &Collection::modelReset, this, &CollectionView::reselect);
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

void CollectionView::refresh() {
    const QScopedValueRollback ignoring(m_ignoreSelection, true);
    const std::optional<int> shown = m_workspace.rowOnShow();
    const qint64 shownId = shown ? m_collection.entries().at(*shown)->id : 0;
    const bool hasOtherPuzzle = std::exchange(m_lastShownId, shownId) != shownId;
    // A selection of several rows is the user's own, and stays until another puzzle is shown.
    if (const QList<int> rows = selectedRows(); rows.size() <= 1 || hasOtherPuzzle) {
        if (!shown)
            clearSelection();
        else if (rows != QList{*shown})
            selectionModel()->setCurrentIndex(m_collection.index(*shown),
                                              QItemSelectionModel::ClearAndSelect);
    }
    refreshCommands(this);
}

void CollectionView::dropEvent(QDropEvent* event) {
    const QPoint place = event->position().toPoint();
    const QModelIndex target = indexAt(place);
    const int after = place.y() > visualRect(target).center().y() ? 1 : 0;
    m_collection.move(selectedRows(), target.isValid() ? target.row() + after : m_collection.rowCount());
    // The move is done, as one undo step, so Qt must not go on to remove the dragged rows.
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
}

void CollectionView::reselect() {
    const QScopedValueRollback ignoring(m_ignoreSelection, true);
    QItemSelection selection;
    for (int row = 0; row < m_collection.rowCount(); ++row) {
        if (!m_selectedIds.contains(m_collection.entries().at(row)->id))
            continue;
        const QModelIndex index = m_collection.index(row);
        if (!selection.isEmpty() && selection.back().bottom() == row - 1)
            selection.back() = QItemSelectionRange(selection.back().topLeft(), index);
        else
            selection.select(index, index);
    }
    const int row =
        selection.isEmpty() ? std::min(m_currentRow, m_collection.rowCount() - 1) : selection.front().top();
    selectionModel()->setCurrentIndex(m_collection.index(row), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::Select);
}

} // namespace lineup::app
