#include "gui/tools/collection/collection_panel.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QMenu>

namespace lineup::app {

CollectionPanel::CollectionPanel(Workspace& workspace, Exporter& exporter, const CollectionCommands& commands)
    : m_workspace(workspace), m_collection(workspace.collection()), m_view(new CollectionView(workspace)),
      m_advice(quietLabel("collectionAdvice")) {
    setObjectName("collectionPanel");
    addSelectionCommands(exporter);
    QAction* close = addCommand(this, "closePanel", Text::tr("Close the panel"), [this] {
                         m_workspace.settings().collectionShown.set(false);
                     })->withIcon("cross");
    QAction* updateEntry = addCommand(this, "update", Text::tr("Save in the collection"),
                                      [this] {
                                          m_collection.update(m_workspace.tabDocument().draft().entryId,
                                                              *m_workspace.tabDocument().puzzle());
                                      })
                               ->withToolTip(Text::tr("Write these changes back to the collection"))
                               ->visibleIf([this] { return hasEditedCopy(); });

    auto* menu = new QMenu(Text::tr("More"), this);
    menu->menuAction()->setObjectName("more");
    menu->addActions(m_view->actions());
    menu->addSeparator();
    menu->addActions(commands.forWholeCollection);
    QBoxLayout* buttons = row({});
    for (QAction* action : {commands.add, commands.newSet, menu->menuAction()}) {
        QToolButton* button = buttonFor(action, QSizePolicy::Expanding);
        button->setPopupMode(QToolButton::InstantPopup);
        buttons->addWidget(button);
        // Undo works on whatever has the focus, so a change to the list moves the focus there.
        connect(button, &QToolButton::pressed, m_view, qOverload<>(&QWidget::setFocus));
    }
    setLayout(column({row({{headingLabel("panelTitle", Text::tr("Collection")), 1}, close}),
                      buttons,
                      {m_view, 1},
                      buttonFor(updateEntry, QSizePolicy::Expanding),
                      m_advice}));
}

void CollectionPanel::addSelectionCommands(Exporter& exporter) {
    const auto add = [this](const char* name, const QString& text, const char* keys,
                            const std::function<void()>& run) {
        addCommand(m_view, name, text, run)->withKeys(keys, Qt::WidgetShortcut)->enabledIf([this] {
            return m_view->selectionModel()->hasSelection();
        });
    };
    add("rename", Text::tr("Rename"), "F2", [this] { m_view->renameCurrent(); });
    add("moveUp", Text::tr("Move up"), "Ctrl+Up", [this] { moveSelection(-1); });
    add("moveDown", Text::tr("Move down"), "Ctrl+Down", [this] { moveSelection(1); });
    add("remove", Text::tr("Remove"), "Del", [this] { m_collection.remove(m_view->selectedRows()); });
    add("exportSelection", Text::tr("Export the selection…"), "",
        [this, &exporter] { exporter.saveEntries(selection()); });
    add("practiseSelection", Text::tr("Practise the selection"), "",
        [this] { m_workspace.practise(selection()); });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void CollectionPanel::refresh() {
    m_view->refresh();
    refreshCommands(this);
    const int count = m_collection.rowCount();
    m_advice->setText(
        count == 0 ? Text::tr("“Add” saves the current puzzle here. “New set” makes puzzles for a lesson.")
                   : Text::tr("%n puzzle(s)", nullptr, count));
}

void CollectionPanel::moveSelection(int by) {
    const QList<int> rows = m_view->selectedRows();
    m_collection.move(rows, by < 0 ? rows.front() + by : rows.back() + 1 + by);
}

/// Whether the puzzle on the board came from the collection, and has been edited since.
bool CollectionPanel::hasEditedCopy() const {
    const std::optional<int> shown = m_workspace.rowOnShow();
    const std::optional<Puzzle>& puzzle = m_workspace.tabDocument().puzzle();
    return shown && puzzle && m_collection.entries().at(*shown)->puzzle != *puzzle;
}

} // namespace lineup::app
