#pragma once

#include <QList>
#include <QWidget>

// What a user can see at this moment. Nothing here knows Lineup's pages.
namespace lineup::test {

/// The window that takes the input: an open menu, else a modal dialog, else the active window.
QWidget* frontWindow();

/// The visible widgets in a window that take mouse input, in a repeatable order.
QList<QWidget*> targetsIn(QWidget* window);

/// The visible widgets of a type in a window, leaving out those in its dialogs.
template <typename Widget>
QList<Widget*> visibleIn(const QWidget* window) {
    QList<Widget*> widgets = window->findChildren<Widget*>();
    widgets.removeIf(
        [&](const Widget* widget) { return !widget->isVisible() || widget->window() != window; });
    return widgets;
}

/// The object name or else the class name. A second widget with that name is "QPushButton/2".
QString targetName(QWidget* target);
/// Null if the front window has no such target.
QWidget* targetNamed(const QString& name);

/// Whether it is Qt's dialog for files or for printing, where a stray key could reach a real file or printer.
bool isSystemDialog(const QWidget* window);

} // namespace lineup::test
