#pragma once

#include <QStringList>

// The random user's own folder, and the texts that they have at hand.
namespace lineup::test {

/// Fills an empty folder with puzzles and programs, and confines this process to it: it becomes the current
/// folder, the home, the place for temporary files, and all of PATH. Must run before Qt is started.
void moveInto(const QString& folder, const QString& programsFolder);

/// Whether a text, taken for a path or a command, names anything outside that folder.
bool leadsOutside(const QString& text);

/// Files and folders to open, relative to the current folder. Some are bad or missing.
QStringList fileNames();
/// Puzzles and other texts to paste.
QStringList clipboardTexts();
/// What to type into a one-line field: programs that pass, fail, crash or hang, and other words.
QStringList fieldTexts();

} // namespace lineup::test
