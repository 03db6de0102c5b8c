#pragma once

#include <QStringList>

namespace lineup::app {

/// The program and its arguments, from what the user typed. The path of a file or a folder is taken whole,
/// even with spaces in it. Anything else is split into words, but never goes to a shell. "~" is the home
/// folder.
QStringList commandIn(const QString& text);

} // namespace lineup::app
