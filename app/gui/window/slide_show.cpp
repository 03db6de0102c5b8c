#include "gui/window/slide_show.h"

#include "gui/widgets/metrics.h"
#include "presentation/text.h"

#include <QApplication>
#include <QKeyEvent>

namespace lineup::app {

SlideShow::SlideShow(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("slide");
    setTextFormat(Qt::PlainText);
    setFont(scaled(QApplication::font(), 1.5, QFont::Bold));
}

bool SlideShow::eventFilter(QObject* target, QEvent* event) {
    const int count = m_workspace.collection().rowCount();
    const auto* widget = qobject_cast<QWidget*>(target);
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !widget ||
        widget->window() != window() || count == 0)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_PageDown && key != Qt::Key_PageUp)
        return false;
    event->accept();
    const int row = m_workspace.rowOnShow().value_or(-1);
    const int wanted = std::clamp(row + (key == Qt::Key_PageDown ? 1 : -1), 0, count - 1);
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->isAutoRepeat())
        return true;
    if (key == Qt::Key_PageDown && !m_workspace.isAnswerRevealed()) {
        m_workspace.revealAll();
    } else if (wanted != row) {
        const Workspace::Change change(m_workspace);
        m_workspace.setAnswersHidden(true);
        m_workspace.openEntry(wanted);
        m_workspace.select(std::nullopt);
    }
    return true;
}

void SlideShow::refresh() {
    const bool running = window()->isFullScreen() && m_workspace.mode() == Mode::Explore;
    // The filter is on the application, so that it gets these keys before the board and the lineup do.
    if (running)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    const auto row = running ? m_workspace.rowOnShow() : std::nullopt;
    // A show starts with its answers hidden, and they come back when it ends.
    if (std::exchange(m_isRunning, running) != running && m_workspace.rowOnShow())
        m_workspace.setAnswersHidden(running);
    setText(row ? Text::tr("%1 of %2").arg(*row + 1).arg(m_workspace.collection().rowCount()) : QString());
}

} // namespace lineup::app
