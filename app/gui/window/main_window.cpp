#include "gui/window/main_window.h"

#include "gui/tools/help/manual_dialog.h"
#include "gui/tools/worksheet/worksheet_dialog.h"
#include "gui/widgets/parts.h"
#include "gui/window/menus.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QScreen>

namespace lineup::app {

MainWindow::MainWindow(Workspace& workspace, Store& store)
    : m_workspace(workspace), m_safeguard(store, m_messenger, m_exporter, this),
      m_stage(new Stage(workspace, m_actions, m_exporter)),
      m_side(new SidePanel(workspace, m_actions, m_exporter)),
      m_history(std::make_unique<History>(workspace, m_actions, *m_stage, *m_side)) {
    setWindowTitle("Lineup");
    setAcceptDrops(true);
    bindPreferences(m_actions, workspace);
    fillMenuBar(*menuBar(), m_actions, workspace);
    QBoxLayout* content = row({m_side, {m_stage, 1}});
    content->setSpacing(em(this));
    m_messenger.frame(content);
    setCentralWidget(holding(column({makeTopBar(m_actions, m_slides), {&m_messenger, 1}})));
    centralWidget()->layout()->setSpacing(0);

    connectExchange();
    connectTools();
    connectHelp();
    on(m_actions.quit, &QWidget::close);
    on(m_actions.clear, [this] {
        m_stage->page().document()->clear();
        m_stage->claimFocus();
    });
    on(m_actions.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(m_actions.leaveFullScreen, [this] { m_actions.fullScreen->trigger(); });
    connect(m_stage, &Stage::stateChanged, &m_messenger, &Messenger::clearNews);
    connect(m_stage, &Stage::stateChanged, this, &MainWindow::enableActions);
    connect(&workspace.collection(), &Collection::changed, this, &MainWindow::enableActions);
    enableActions();

    if (!restoreGeometry(workspace.preferences().geometry))
        resize((QSize(74, 50) * em(this)).boundedTo(screen()->availableSize() * 0.95));
    m_stage->claimFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to this window's members, so they must go first.
    removeEventFilter(&m_safeguard);
    m_history.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::connectExchange() {
    const auto puzzle = [this] { return m_stage->page().puzzle().value(); };
    const auto picture = [this] { return m_stage->picture(m_actions.pictureWithProof->isChecked()); };
    on(m_actions.importFiles, [this] { m_importer.askForFiles(); });
    on(m_actions.paste, [this] { m_importer.importData(QApplication::clipboard()->mimeData()); });
    on(m_actions.exportPuzzle, [this, puzzle] { m_exporter.savePuzzle(puzzle()); });
    on(m_actions.copyPuzzle, [this, puzzle] { m_exporter.copyPuzzle(puzzle()); });
    on(m_actions.copyAnswer, [this, puzzle] { m_exporter.copyAnswer(puzzle()); });
    on(m_actions.copyPicture, [this, picture] { m_exporter.copyPicture(picture()); });
    on(m_actions.savePicture, [this, picture] { m_exporter.savePicture(picture(), m_workspace.kind()); });
    on(m_actions.exportCollection, [this] { m_exporter.saveEntries(m_workspace.collection().entries()); });
    on(m_actions.icpcPackage, [this] { m_exporter.saveProblem(m_workspace.kind(), PackageFormat::Icpc); });
    on(m_actions.testlibPackage,
       [this] { m_exporter.saveProblem(m_workspace.kind(), PackageFormat::Testlib); });
    connect(m_stage, &Stage::importRequested, &m_importer, &Importer::importData);
    connect(&m_importer, &Importer::collectionFilled, this, [this] {
        m_workspace.setMode(Mode::Explore);
        m_side->showCollection();
    });
}

void MainWindow::connectTools() {
    on(m_actions.addToCollection, [this] { m_side->showCollection().addCurrent(); });
    on(m_actions.newSet, [this] { m_side->showCollection().askForNewSet(); });
    on(m_actions.practiseCollection, [this] { m_workspace.practise(m_workspace.collection().entries()); });
    on(m_actions.print, [this] {
        // The key would give a hidden answer away.
        const Page& page = m_stage->page();
        (new WorksheetDialog(m_workspace.collection().entries(), m_side->selection(),
                             m_actions.copyAnswer->isEnabled() ? page.puzzle() : std::nullopt, m_exporter,
                             m_messenger, this))
            ->open();
    });
}

void MainWindow::connectHelp() {
    on(m_actions.manual, [this] { (new ManualDialog("puzzles", this))->show(); });
    on(m_actions.keys, [this] { (new ManualDialog("keys", this))->show(); });
    on(m_actions.rules, [this] { showRules(this, m_workspace.kind()); });
    on(m_actions.about, [this] { showAbout(this); });
}

void MainWindow::enableActions() {
    const Actions& a = m_actions;
    const auto enable = [](bool enabled, std::initializer_list<QAction*> actions) {
        for (QAction* action : actions)
            action->setEnabled(enabled);
    };
    const bool practising = m_workspace.mode() == Mode::Practice;
    const bool hasPuzzle = m_stage->page().showsPuzzle() && m_stage->page().puzzle();
    enable(hasPuzzle, {a.exportPuzzle, a.copyPuzzle, a.copyPicture, a.savePicture});
    enable(hasPuzzle && m_stage->page().isAnswerOpen(), {a.copyAnswer});
    enable(m_stage->page().showsPuzzle() && m_stage->page().document(), {a.clear});
    enable(m_workspace.mode() == Mode::Explore, {a.showText});
    enable(!practising && !isFullScreen() && hasPuzzle, {a.addToCollection});
    enable(!isFullScreen(), {a.newSet});
    enable(a.copyAnswer->isEnabled() || m_workspace.collection().rowCount() > 0, {a.print});
    enable(m_workspace.collection().rowCount() > 0, {a.exportCollection, a.practiseCollection});
    a.tabs->setEnabled(!practising || !m_workspace.trainer().isOnList());
    a.flip->setVisible(m_stage->page().editor()->canFlip());
    a.hideAnswers->setVisible(m_workspace.mode() == Mode::Explore);
    m_side->setSuspended(isFullScreen());
}

void MainWindow::project(bool projected) {
    // First, so that the top bar never needs room for both sets of buttons.
    m_actions.showCollection->setVisible(!projected);
    m_actions.fullScreen->setChecked(projected);
    menuBar()->setVisible(!projected);
    m_actions.leaveFullScreen->setVisible(projected);
    m_stage->setProjected(projected);
    m_slides->setRunning(projected);
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowStateChange)
        project(isFullScreen());
    const bool placed = type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange;
    if (placed && isVisible() && !isFullScreen())
        m_workspace.set(&Preferences::geometry, saveGeometry());
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (Importer::accepts(event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Never a move: the program that it came from must keep its file or its text.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_importer.importData(event->mimeData());
}

} // namespace lineup::app
