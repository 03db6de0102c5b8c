#pragma once

#include <lineup/puzzle.h>

#include <QWidget>

namespace lineup::app {

/// Opens "How this puzzle works".
void showRules(QWidget* parent, Kind kind);
void showAbout(QWidget* parent);

} // namespace lineup::app
