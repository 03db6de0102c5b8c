#include "gui/tools/collection/collection_panel.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QMenu>

namespace lineup::app {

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
