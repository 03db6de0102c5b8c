#include "gui/tools/collection/collection_panel.h"

#include "gui/tools/collection/new_set_dialog.h"
#include "gui/widgets/parts.h"
#include "presentation/text.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace lineup::app {

template <typename Slot>
QAction* CollectionPanel::command(const char* name, const QString& text, const QKeySequence& key, Slot slot) {
    QAction* action = makeAction(this, name, text, {key});
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, slot);
    m_selectionCommands << action;
    return action;
}

CollectionPanel::CollectionPanel(Workspace& workspace, Exporter& exporter, QAction* add, QAction* newSet,
                                 const QList<QAction*>& wholeCollection)
    : m_workspace(workspace), m_collection(workspace.collection()), m_view(new CollectionView(m_collection)),
      m_advice(quietLabel("collectionAdvice")),
      m_update(makeAction(this, "update", Text::tr("Save in the collection"))) {
    setObjectName("collectionPanel");
    command("rename", Text::tr("Rename"), Qt::Key_F2, [this] { m_view->renameCurrent(); });
    command("moveUp", Text::tr("Move up"), Qt::CTRL | Qt::Key_Up, [this] { shift(-1); });
    command("moveDown", Text::tr("Move down"), Qt::CTRL | Qt::Key_Down, [this] { shift(1); });
    command("remove", Text::tr("Remove"), Qt::Key_Delete,
            [this] { m_collection.remove(m_view->selectedRows()); });
    command("exportSelection", Text::tr("Export the selection…"), {},
            [this, &exporter] { exporter.saveEntries(selection()); });
    command("practiseSelection", Text::tr("Practise the selection"), {},
            [this] { m_workspace.practise(selection()); });
    m_view->addActions(m_selectionCommands);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* menu = new QMenu(this);
    menu->addActions(m_selectionCommands);
    menu->addSeparator();
    menu->addActions(wholeCollection);
    QAction* more = makeAction(this, "more", Text::tr("More"));
    more->setMenu(menu);
    QBoxLayout* buttons = row({});
    for (QAction* action : {add, newSet, more}) {
        QToolButton* button = buttonFor(action, QSizePolicy::Expanding);
        button->setPopupMode(QToolButton::InstantPopup);
        buttons->addWidget(button);
        // Ctrl+Z follows the focus, so the focus follows the change.
        connect(button, &QToolButton::pressed, m_view, qOverload<>(&QWidget::setFocus));
    }
    QAction* close = makeAction(this, "closePanel", Text::tr("Close the panel"), Symbol::Cross);
    connect(close, &QAction::triggered, this,
            [this] { m_workspace.set(&Preferences::collectionShown, false); });
    setLayout(column({panelHeading(Text::tr("Collection"), close),
                      buttons,
                      {m_view, 1},
                      buttonFor(m_update, QSizePolicy::Expanding),
                      m_advice}));

    m_update->setToolTip(Text::tr("Write these changes back to the collection"));
    connect(m_update, &QAction::triggered, this, [this] {
        m_collection.update(m_workspace.current().draft().source, *m_workspace.current().puzzle());
    });
    connect(&workspace, &Workspace::placeChanged, this, &CollectionPanel::followBoard);
    for (const Kind kind : allKinds)
        connect(&workspace.document(kind), &Document::changed, this, &CollectionPanel::followBoard);

    connect(m_view, &CollectionView::opened, &workspace, &Workspace::openEntry);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionPanel::followSelection);
    connect(&m_collection, &Collection::changed, this,
            [this] { selection().size() > 1 ? refresh(m_workspace.rowOnShow()) : followBoard(); });
    followBoard();
}

void CollectionPanel::addCurrent() {
    Document& document = m_workspace.current();
    const QString typedTitle = toQString(document.reading().title);
    const QString title =
        typedTitle.isEmpty() ? numberedTitle(document.kind(), m_collection.rowCount() + 1) : typedTitle;
    const auto entry = makeEntry(title, document.puzzle().value());
    if (!m_collection.append({entry}))
        return;
    Draft linked = document.draft();
    linked.source = entry->id;
    document.restore(linked);
}

void CollectionPanel::askForNewSet() {
    auto* dialog = new NewSetDialog(m_workspace.kind(), window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const int first = m_collection.rowCount();
        if (m_collection.append(dialog->dealSet(m_workspace.random())))
            m_workspace.openEntry(first);
    });
    dialog->open();
}

void CollectionPanel::shift(int places) {
    const QList<int> rows = m_view->selectedRows();
    m_collection.move(rows, places < 0 ? rows.front() + places : rows.back() + 1 + places);
}

void CollectionPanel::followSelection() {
    if (m_following)
        return;
    if (const QList<int> rows = m_view->selectedRows();
        rows.size() == 1 && rows.front() != m_workspace.rowOnShow())
        m_workspace.openEntry(rows.front());
    refresh(m_workspace.rowOnShow());
}

void CollectionPanel::followBoard() {
    const QScopedValueRollback following(m_following, true);
    const auto shown = m_workspace.rowOnShow();
    if (!shown)
        m_view->clearSelection();
    else if (m_view->selectedRows() != QList{*shown})
        m_view->selectionModel()->setCurrentIndex(m_collection.index(*shown),
                                                  QItemSelectionModel::ClearAndSelect);
    refresh(shown);
}

void CollectionPanel::refresh(std::optional<int> shown) {
    const std::optional<Puzzle>& puzzle = m_workspace.current().puzzle();
    m_update->setVisible(shown && puzzle && m_collection.entries().at(*shown)->puzzle != *puzzle);
    for (QAction* action : std::as_const(m_selectionCommands))
        action->setEnabled(m_view->selectionModel()->hasSelection());
    const int count = m_collection.rowCount();
    m_advice->setText(count == 0
                          ? Text::tr("Add keeps the current puzzle here. New set deals puzzles for a lesson.")
                          : Text::tr("%n puzzle(s)", nullptr, count));
}

} // namespace lineup::app
