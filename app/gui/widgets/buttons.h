#pragma once

#include <QAction>
#include <QToolButton>

namespace lineup::app {

/// A button that hides when its action does. Clicking it leaves the keyboard focus where it was.
QToolButton* buttonFor(QAction* action, QSizePolicy::Policy width = QSizePolicy::Fixed);

/// The button for what the user most likely wants next. The style paints it in the accent colour.
QToolButton* primaryButtonFor(QAction* action);
inline constexpr const char* primaryProperty = "primary";

} // namespace lineup::app
