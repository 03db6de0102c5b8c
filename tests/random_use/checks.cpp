#include "random_use/checks.h"

#include "gui/editors/board_view.h"
#include "random_use/answer_check.h"
#include "random_use/saved_work.h"
#include "random_use/screen.h"

#include <QLineEdit>

#include <cstdio>

namespace lineup::test {
namespace {

constexpr auto watchedProperty = "watchedByChecks";

/// True the first time that it is asked about an object.
bool isNew(QObject* object) {
    const bool watched = object->property(watchedProperty).toBool();
    object->setProperty(watchedProperty, true);
    return !watched;
}

bool isDragging(const QWidget* window) {
    return std::ranges::any_of(visibleIn<app::BoardView>(window), &app::BoardView::isDragging);
}

/// The commands of the window and of the page on show, whose keys work wherever the focus is.
QList<QAction*> commandsInSight(const QWidget* window) {
    QList<QAction*> commands = window->actions();
    for (const QWidget* widget : visibleIn<QWidget>(window))
        commands << widget->actions();
    commands.removeIf([](const QAction* action) { return action->shortcutContext() != Qt::WindowShortcut; });
    return commands;
}

/// The keys that the manual leaves to the widget with the focus.
bool belongsToFocus(const QString& keys, const QWidget* window) {
    const QWidget* focus = QApplication::focusWidget();
    if (keys == u"Esc")
        return isDragging(window) || (focus && !focus->objectName().startsWith("board"));
    if (qobject_cast<const QLineEdit*>(focus))
        return QStringList{"Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+Right"}.contains(
            keys);
    return qobject_cast<const QPlainTextEdit*>(focus) &&
           QStringList{"Ctrl+C", "Ctrl+V", "Ctrl+Right"}.contains(keys);
}

void failOnWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
    // The offscreen platform says this of whatever needs a real window system.
    if (type != QtDebugMsg && type != QtInfoMsg && !message.startsWith("This plugin does not support"))
        fail("Qt printed a warning: " + message);
}

} // namespace

void fail(const QString& reason) {
    std::printf("FAILED: %s\n", qUtf8Printable(reason));
    std::fflush(stdout);
    std::_Exit(1);
}

Checks::Checks(User& user) : m_user(user) {
    qInstallMessageHandler(failOnWarning);
}

void Checks::expectShortcut(QKeyCombination keys) {
    const QWidget* window = m_user.window();
    const QString name = QKeySequence(keys).toString();
    m_pressedPageDown = keys.key() == Qt::Key_PageDown;
    const bool isOffered = std::ranges::any_of(commandsInSight(window), [&](const QAction* action) {
        return action->isEnabled() && action->shortcuts().contains(keys);
    });
    if (isOffered && frontWindow() == window && !belongsToFocus(name, window))
        m_expectedShortcut = name;
}

void Checks::afterEvent() {
    watchWindow();
    checkShortcut();
    if (const QString fault = faultInAnswers(m_user); !fault.isEmpty())
        fail(fault);
    checkHiddenAnswers();
    const bool usedHistory = m_triggeredKeys.contains("Ctrl+Z") || m_triggeredKeys.contains("Ctrl+Y");
    if (const QString fault = m_history.faultIn(m_user.workspace(), usedHistory); !fault.isEmpty())
        fail(fault);
    m_triggeredKeys.clear();
}

void Checks::beforeRestart() {
    m_history.clear();
    m_savedWork = savedWorkOf(m_user);
    m_windowSize = m_user.window()->isFullScreen() ? std::nullopt : std::optional(m_user.window()->size());
}

void Checks::afterRestart() {
    const QStringList restored = savedWorkOf(m_user);
    for (qsizetype line = 0; line < std::max(restored.size(), m_savedWork.size()); ++line) {
        if (restored.value(line) != m_savedWork.value(line))
            fail("A restart changed\n" + m_savedWork.value(line) + "\nto\n" + restored.value(line));
    }
    if (m_windowSize && m_user.window()->size() != m_windowSize->expandedTo(m_user.window()->minimumSize()))
        fail("A restart changed the window from " + QDebug::toString(*m_windowSize) + " to " +
             QDebug::toString(m_user.window()->size()));
    m_answersShouldBeHidden = false;
}

/// Pages are made on first use, and a new language makes a new window.
void Checks::watchWindow() {
    for (QAction* action : commandsInSight(m_user.window())) {
        if (!isNew(action))
            continue;
        connect(action, &QAction::triggered, this, [this, action](bool checked) {
            for (const QKeySequence& keys : action->shortcuts())
                m_triggeredKeys << keys.toString();
            if (action->objectName() == u"hideAnswers") {
                m_answersShouldBeHidden = checked;
                m_clickedRows = {};
            }
        });
    }
    for (app::LineupView* lineup : visibleIn<app::LineupView>(m_user.window())) {
        if (isNew(lineup))
            connect(lineup, &app::LineupView::activated, this,
                    [this](int row) { m_clickedRows[m_user.workspace().kind()] << row; });
    }
}

void Checks::checkShortcut() {
    const QString expected = std::exchange(m_expectedShortcut, {});
    // A command that opens a dialog is not reported as triggered until the dialog closes.
    if (!expected.isEmpty() && !m_triggeredKeys.contains(expected) && !QApplication::activeModalWidget())
        fail(expected + " did nothing, though its command is enabled");
}

void Checks::checkHiddenAnswers() {
    for (const Kind kind : allKinds) {
        const std::optional<Puzzle>& puzzle = m_user.workspace().document(kind).puzzle();
        if (std::exchange(m_lastPuzzles[kind], puzzle) != puzzle)
            m_clickedRows[kind].clear();
    }
    // A slide show hides the answers without the command, reveals them, and shows them again when it ends.
    const bool isHiding = m_user.window()->findChild<QAction*>("hideAnswers")->isChecked();
    const bool isInShow = m_user.window()->isFullScreen() && m_user.workspace().mode() == app::Mode::Explore;
    const bool hasLeftShow = std::exchange(m_wasInShow, isInShow) && !isInShow;
    m_answersShouldBeHidden = isHiding || (m_answersShouldBeHidden && !hasLeftShow);
    if (std::exchange(m_pressedPageDown, false) && isInShow && m_user.workspace().isAnswerRevealed()) {
        for (const int candidate : Answer::everyone(m_user.workspace().kind()))
            m_clickedRows[m_user.workspace().kind()] << candidate;
    }
    app::Workspace& workspace = m_user.workspace();
    const bool showsExploresPuzzle = workspace.mode() != app::Mode::Practice &&
                                     workspace.tabDocument().puzzle() == m_lastPuzzles[workspace.tab()];
    if (!m_answersShouldBeHidden || !showsExploresPuzzle)
        return;
    if (const QString leak = leakBeyond(m_clickedRows[m_user.workspace().kind()], m_user); !leak.isEmpty())
        fail("The answers are hidden, but " + leak);
}

} // namespace lineup::test
