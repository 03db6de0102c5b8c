#include "gui/tools/collection/collection_panel.h"

#include "gui/tools/collection/collection_view.h"
#include "gui/tools/collection/lesson_menus.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {

CollectionPanel::CollectionPanel(Workspace& workspace, Exporter& exporter, const CollectionCommands& commands)
    : m_workspace(workspace), m_exporter(exporter), m_commands(commands),
      m_collection(workspace.collection()) {
    setObjectName("collectionPanel");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    connect(&workspace.settings().collectionShown, &SettingBase::changed, this, &CollectionPanel::refresh);
}

Entries CollectionPanel::multipleSelection() const {
    if (!isVisible() || m_view->selectedRows().size() <= 1)
        return {};
    return m_view->selectedEntries();
}

Entries CollectionPanel::lessonEntries() const {
    const Entries selection = multipleSelection();
    return selection.isEmpty() ? m_collection.entries() : selection;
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
    const Lesson& lesson = m_workspace.lessons().current();
    const int widthOfName = 13 * em(this);
    m_lessonMenu->setTitle(
        withLiteralAmpersands(fontMetrics().elidedText(lesson.shownName(), Qt::ElideMiddle, widthOfName)));
    const int count = m_collection.rowCount();
    if (count == 0)
        m_advice->setText(
            Text::tr("“Add” saves the current puzzle here. “New lesson” makes puzzles for you."));
    else
        m_advice->setText(joinFilled({Text::tr("%n puzzle(s)", nullptr, count), nameOf(lesson.level)}));
}

void CollectionPanel::showChangeFrom(const Entries& before) {
    if (isVisible())
        m_view->showChangeFrom(before);
}

/// The width does not depend on the entries, so that adding one never moves the board.
QSize CollectionPanel::sizeHint() const {
    constexpr int usualWidth = 17; // In lines of text.
    return minimumSizeHint().expandedTo({usualWidth * em(this), 0});
}

void CollectionPanel::makeWidgets() {
    m_view = new CollectionView(m_workspace);
    // In a low window the list gives way, since it can scroll and the text around it cannot.
    m_view->setMinimumHeight(2 * em(this));
    m_advice = quietLabel("collectionAdvice");
    addSelectionCommands();
    QAction* update =
        addCommand(this, "update", Text::tr("Save in the collection"), [this] { saveEditedCopy(); })
            ->withToolTip(Text::tr("Write these changes back to the collection"))
            ->visibleIf([this] { return hasEditedCopy(); });
    auto* more = new QMenu(Text::tr("More"), this);
    more->menuAction()->setObjectName("more");
    more->addActions(m_view->actions());
    more->addSeparator();
    more->addAction(m_commands.exportAll);
    m_lessonMenu = makeLessonMenu(m_workspace.lessons(), this);
    m_column = column({buttonFor(m_lessonMenu->menuAction(), QSizePolicy::Expanding),
                       buttonRow({m_commands.add, m_commands.newLesson, more->menuAction()}),
                       {m_view, 1},
                       buttonFor(update, QSizePolicy::Expanding),
                       m_advice,
                       buttonRow({m_commands.show, m_commands.print, m_commands.homework}),
                       buttonRow({m_commands.solve, m_commands.results})});
    setLayout(m_column);
}

void CollectionPanel::addSelectionCommands() {
    addSelectionCommand("rename", Text::tr("Rename"), [this] {
        m_view->renameCurrent();
    })->withKeys("F2", Qt::WidgetShortcut);
    addSelectionCommand("moveUp", Text::tr("Move up"), [this] {
        m_view->moveSelectionUp();
    })->withKeys("Ctrl+Up", Qt::WidgetShortcut);
    addSelectionCommand("moveDown", Text::tr("Move down"), [this] {
        m_view->moveSelectionDown();
    })->withKeys("Ctrl+Down", Qt::WidgetShortcut);
    addSendingMenu(Text::tr("Move to the lesson"), Collection::Sending::Move);
    addSendingMenu(Text::tr("Copy to the lesson"), Collection::Sending::Copy);
    addSelectionCommand("remove", Text::tr("Remove"), [this] {
        m_view->removeSelection();
    })->withKeys("Del", Qt::WidgetShortcut);
    addSelectionCommand("exportSelection", Text::tr("Export the selection…"),
                        [this] { m_exporter.saveEntries(m_view->selectedEntries()); });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

Command* CollectionPanel::addSelectionCommand(const char* name, const QString& text,
                                              const std::function<void()>& run) {
    return addCommand(m_view, name, text, run)->enabledIf([this] {
        return m_view->selectionModel()->hasSelection();
    });
}

void CollectionPanel::addSendingMenu(const QString& title, Collection::Sending sending) {
    const QMenu* menu =
        makeOtherLessonsMenu(title, m_workspace.lessons(), this, [this, sending](const QUuid& lesson) {
            m_collection.send(m_view->selectedRows(), lesson, sending);
        });
    m_view->addAction(menu->menuAction());
    const auto followSelection = [this, menu] {
        menu->menuAction()->setEnabled(m_view->selectionModel()->hasSelection());
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, menu, followSelection);
    connect(&m_collection, &Collection::modelReset, menu, followSelection);
    followSelection();
}

/// Whether the puzzle on the board came from the collection, and has been edited since.
bool CollectionPanel::hasEditedCopy() const {
    const std::optional<int> shown = m_workspace.rowOnShow();
    const std::optional<Puzzle>& puzzle = m_workspace.tabDocument().puzzle();
    return shown && puzzle && m_collection.entries().at(*shown)->puzzle != *puzzle;
}

void CollectionPanel::saveEditedCopy() {
    const Draft& draft = m_workspace.tabDocument().draft();
    m_collection.update(draft.entryId, draft.puzzle.value());
}

} // namespace lineup::app
