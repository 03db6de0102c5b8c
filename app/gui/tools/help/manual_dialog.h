#pragma once

#include <lineup/puzzle.h>

#include <QWidget>

namespace lineup::app {

/// Opens the manual in the language in use. `page` is a file's name without its ending, such as "keys".
void showManual(QWidget* parent, const QString& page);
/// Opens "How this puzzle works".
void showRules(QWidget* parent, Kind kind);
void showAbout(QWidget* parent);

} // namespace lineup::app
