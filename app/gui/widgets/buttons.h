#pragma once

#include <QAction>
#include <QEvent>
#include <QPointer>
#include <QToolButton>

namespace lineup::app {

/// A button that hides when its action does. Clicking it leaves the keyboard focus where it was.
/// The action of a menu gives a button that opens the menu.
QToolButton* buttonFor(QAction* action, QSizePolicy::Policy width = QSizePolicy::Fixed);

/// The button for what the user most likely wants next. The style paints it in the accent colour.
QToolButton* primaryButtonFor(QAction* action);
inline constexpr const char* primaryProperty = "primary";

/// A row of buttons for checkable actions. The style paints a track behind them, and the checked one as
/// primary.
QWidget* segmentedControl(const char* name, const QString& accessibleName, const QList<QAction*>& actions);
inline constexpr const char* segmentedProperty = "segmented";

/// Drops a double click's second click if the first one has put something else under the pointer, or has run
/// a command that must not repeat. Install it on the application.
class DoubleClickGuard : public QObject {
public:
    bool eventFilter(QObject* target, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress && event->spontaneous() && target->isWidgetType())
            m_pressed = static_cast<QWidget*>(target);
        if (event->type() != QEvent::MouseButtonDblClick || !m_pressed)
            return false;
        const auto* button = qobject_cast<QToolButton*>(target);
        return !m_pressed->isVisible() ||
               (button && button->defaultAction() && !button->defaultAction()->autoRepeat());
    }

private:
    QPointer<QWidget> m_pressed;
};

} // namespace lineup::app
