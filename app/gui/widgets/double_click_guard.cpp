#include "gui/widgets/double_click_guard.h"

#include <QAction>
#include <QEvent>
#include <QToolButton>

namespace lineup::app {
namespace {

bool mustNotRepeat(const QObject* target) {
    const auto* button = qobject_cast<const QToolButton*>(target);
    return button && button->defaultAction() && !button->defaultAction()->autoRepeat();
}

} // namespace

bool DoubleClickGuard::eventFilter(QObject* target, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && event->spontaneous() && target->isWidgetType())
        m_pressed = static_cast<QWidget*>(target);
    if (event->type() != QEvent::MouseButtonDblClick || !m_pressed)
        return false;
    return !m_pressed->isVisible() || mustNotRepeat(target);
}

} // namespace lineup::app
