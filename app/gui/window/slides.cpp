#include "gui/window/slides.h"

#include "gui/widgets/parts.h"
#include "presentation/text.h"

#include <QApplication>
#include <QKeyEvent>

namespace lineup::app {

Slides::Slides(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("slide");
    setTextFormat(Qt::PlainText);
    connect(&workspace, &Workspace::placeChanged, this, &Slides::refresh);
}

void Slides::setRunning(bool running) {
    m_running = running;
    // Through the application, because the board and the lineup have their own use for these keys.
    if (running)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    refresh();
}

bool Slides::eventFilter(QObject* target, QEvent* event) {
    const int count = m_workspace.collection().rowCount();
    const auto* widget = qobject_cast<QWidget*>(target);
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !widget ||
        widget->window() != window() || m_workspace.mode() != Mode::Explore || count == 0)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_PageDown && key != Qt::Key_PageUp)
        return false;
    event->accept();
    const int place = m_workspace.rowOnShow().value_or(-1);
    const int wanted = std::clamp(place + (key == Qt::Key_PageDown ? 1 : -1), 0, count - 1);
    if (event->type() == QEvent::KeyPress && wanted != place) {
        m_workspace.setAnswersHidden(true);
        m_workspace.openEntry(wanted);
    }
    return true;
}

void Slides::refresh() {
    const auto place =
        m_running && m_workspace.mode() == Mode::Explore ? m_workspace.rowOnShow() : std::nullopt;
    setFont(scaled(QApplication::font(), 1.5, QFont::Bold));
    setText(place ? Text::tr("%1 of %2").arg(*place + 1).arg(m_workspace.collection().rowCount())
                  : QString());
}

} // namespace lineup::app
