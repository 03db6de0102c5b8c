#include "gui/tools/collection/collection_view.h"

#include "gui/drawing/geometry.h"
#include "gui/drawing/illustrate.h"
#include "gui/drawing/painting.h"
#include "gui/widgets/command.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QDropEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace lineup::app {
namespace {

constexpr int rowLines = 6;

class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(const Collection& collection, QObject* parent)
        : QStyledItemDelegate(parent), m_collection(collection) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, rowLines * option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Entry& entry = *m_collection.entries().at(index.row());
        const int line = option.fontMetrics.height();
        const PainterScope scope(*painter);
        paintRowFrame(*painter, option);

        const QRectF thumbnail =
            insetBy(QRectF(option.rect.topLeft(), QSizeF(rowLines, rowLines) * line), line * 0.3);
        paintScene(*painter, thumbnail, illustratePuzzle(entry.puzzle).scene,
                   SceneStyle::forScreen(option.palette));
        constexpr int maxShown = 200;
        constexpr qreal linesFilled = 2.2; // Of three, since words wrap.
        const QRect title = titleRect(option);
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(title, Qt::TextWordWrap,
                          option.fontMetrics.elidedText(entry.title.left(maxShown), Qt::ElideRight,
                                                        qFloor(title.width() * linesFilled)));
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        if (const QString content = inOneLine(entry.puzzle); !entry.title.contains(content))
            painter->drawText(title.adjusted(0, 0, 0, line), Qt::AlignBottom,
                              option.fontMetrics.elidedText(content, Qt::ElideRight, title.width()));
        painter->setFont(scaled(option.font, 1, QFont::Bold));
        painter->drawText(title.translated(0, -line), Qt::AlignTop, QString::number(index.row() + 1));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        editor->setGeometry(titleRect(option));
    }

private:
    static QRect titleRect(const QStyleOptionViewItem& option) {
        const int line = option.fontMetrics.height();
        return option.rect.adjusted(line * rowLines, line * 3 / 2, -line / 3, -line * 3 / 2);
    }

    const Collection& m_collection;
};

} // namespace

CollectionView::CollectionView(Workspace& workspace)
    : m_workspace(workspace), m_collection(workspace.collection()) {
    setObjectName("collectionList");
    setAccessibleName(Text::tr("Collection"));
    QListView::setModel(&m_collection);
    setItemDelegate(new EntryDelegate(m_collection, this));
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
