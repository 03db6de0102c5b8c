#include "gui/tools/collection/collection_panel.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/icons.h"
#include "gui/model/workspace.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QDropEvent>
#include <QListView>
#include <QMenu>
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

/// The collection as a list of thumbnails. Rows can be dragged, and stay selected when they move.
/// Selecting a single row opens its puzzle.
class CollectionView : public QListView {
public:
    explicit CollectionView(Workspace& workspace)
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

    /// In the collection's order.
    QList<int> selectedRows() const {
        QList<int> rows;
        for (const QModelIndex& index : selectionModel()->selectedIndexes())
            rows << index.row();
        std::ranges::sort(rows);
        return rows;
    }

    Entries selectedEntries() const {
        Entries entries;
        for (const int row : selectedRows())
            entries << m_collection.entries().at(row);
        return entries;
    }

    void renameCurrent() {
        if (state() != EditingState)
            edit(currentIndex());
    }

    /// Selects the row of the puzzle on the board.
    void refresh() {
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

protected:
    void dropEvent(QDropEvent* event) override {
        const QPoint place = event->position().toPoint();
        const QModelIndex target = indexAt(place);
        const int after = place.y() > visualRect(target).center().y() ? 1 : 0;
        m_collection.move(selectedRows(), target.isValid() ? target.row() + after : m_collection.rowCount());
        // The move is done, as one undo step, so Qt must not go on to remove the dragged rows.
        event->setDropAction(Qt::IgnoreAction);
        stopAutoScroll();
        setState(NoState);
    }

private:
    void reselect() {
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
        const int row = selection.isEmpty() ? std::min(m_currentRow, m_collection.rowCount() - 1)
                                            : selection.front().top();
        selectionModel()->setCurrentIndex(m_collection.index(row), QItemSelectionModel::NoUpdate);
        selectionModel()->select(selection, QItemSelectionModel::Select);
    }

    Workspace& m_workspace;
    Collection& m_collection;
    QSet<qint64> m_selectedIds;
    int m_currentRow = 0;
    qint64 m_lastShownId = 0;       ///< The entry that was on the board at the last refresh.
    bool m_ignoreSelection = false; ///< Set while a change of the selection is not the user's doing.
};

CollectionPanel::CollectionPanel(Workspace& workspace, Exporter& exporter, const CollectionCommands& commands)
    : m_workspace(workspace), m_exporter(exporter), m_commands(commands),
      m_collection(workspace.collection()) {
    setObjectName("collectionPanel");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&workspace.settings().collectionShown, &SettingBase::changed, this, &CollectionPanel::refresh);
}

void CollectionPanel::makeWidgets() {
    m_view = new CollectionView(m_workspace);
    m_advice = quietLabel("collectionAdvice");
    addSelectionCommands();
    const auto update = [this] {
        m_collection.update(m_workspace.tabDocument().draft().entryId, *m_workspace.tabDocument().puzzle());
    };
    QAction* updateEntry = addCommand(this, "update", Text::tr("Save in the collection"), update)
                               ->withToolTip(Text::tr("Write these changes back to the collection"))
                               ->visibleIf([this] { return hasEditedCopy(); });
    auto* menu = new QMenu(Text::tr("More"), this);
    menu->menuAction()->setObjectName("more");
    menu->addActions(m_view->actions());
    menu->addSeparator();
    menu->addActions(m_commands.inMenu);
    const auto buttonsFor = [this](const QList<QAction*>& actions) {
        QBoxLayout* buttons = row({});
        for (QAction* action : actions) {
            QToolButton* button = buttonFor(action, QSizePolicy::Minimum);
            buttons->addWidget(button);
            // Undo works on whatever has the focus, so a change to the list moves the focus there.
            connect(button, &QToolButton::pressed, m_view, qOverload<>(&QWidget::setFocus));
        }
        return buttons;
    };
    setLayout(column({buttonsFor({m_commands.add, m_commands.newSet, menu->menuAction()}),
                      {m_view, 1},
                      buttonFor(updateEntry, QSizePolicy::Expanding),
                      m_advice,
                      buttonsFor(m_commands.forLesson)}));
}

void CollectionPanel::addSelectionCommands() {
    const auto add = [this](const char* name, const QString& text, const char* keys,
                            const std::function<void()>& run) {
        addCommand(m_view, name, text, run)->withKeys(keys, Qt::WidgetShortcut)->enabledIf([this] {
            return m_view->selectionModel()->hasSelection();
        });
    };
    const auto rows = [this] { return m_view->selectedRows(); };
    add("rename", Text::tr("Rename"), "F2", [this] { m_view->renameCurrent(); });
    add("moveUp", Text::tr("Move up"), "Ctrl+Up",
        [=, this] { m_collection.move(rows(), rows().front() - 1); });
    add("moveDown", Text::tr("Move down"), "Ctrl+Down",
        [=, this] { m_collection.move(rows(), rows().back() + 2); });
    add("remove", Text::tr("Remove"), "Del", [=, this] { m_collection.remove(rows()); });
    add("exportSelection", Text::tr("Export the selection…"), "",
        [this] { m_exporter.saveEntries(m_view->selectedEntries()); });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

Entries CollectionPanel::lessonEntries() const {
    return isVisible() && m_view->selectedRows().size() > 1 ? m_view->selectedEntries()
                                                            : m_collection.entries();
}

void CollectionPanel::reveal() {
    m_workspace.settings().collectionShown.set(true);
    if (isVisible())
        m_view->setFocus();
}

void CollectionPanel::refresh() {
    const bool shown = m_workspace.settings().collectionShown.get() && !window()->isFullScreen();
    if (shown && !m_view)
        makeWidgets();
    setVisible(shown);
    if (!shown)
        return;
    m_view->refresh();
    refreshCommands(this);
    const int count = m_collection.rowCount();
    m_advice->setText(
        count == 0 ? Text::tr("“Add” saves the current puzzle here. “New set” makes puzzles for a lesson.")
                   : Text::tr("%n puzzle(s)", nullptr, count));
}

/// Whether the puzzle on the board came from the collection, and has been edited since.
bool CollectionPanel::hasEditedCopy() const {
    const std::optional<int> shown = m_workspace.rowOnShow();
    const std::optional<Puzzle>& puzzle = m_workspace.tabDocument().puzzle();
    return shown && puzzle && m_collection.entries().at(*shown)->puzzle != *puzzle;
}

} // namespace lineup::app
