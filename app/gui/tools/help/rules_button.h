#pragma once

#include <lineup/puzzle.h>

#include <QToolButton>

#include <functional>

namespace lineup::app {

/// Opens "How this puzzle works" for a kind.
void showRules(QWidget* parent, Kind kind);

/// A button that does so, for whichever kind is on show when it is pressed.
QToolButton* rulesButton(const std::function<Kind()>& kind);

} // namespace lineup::app
