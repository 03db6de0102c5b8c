#pragma once

#include <QAction>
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

} // namespace lineup::app
