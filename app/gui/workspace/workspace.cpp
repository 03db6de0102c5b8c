#include "gui/workspace/workspace.h"

namespace lineup::app {

void Workspace::setPreferences(const Preferences& preferences) {
    if (preferences != m_preferences)
        emit preferencesChanged(std::exchange(m_preferences, preferences));
}

void Workspace::open(const Puzzle& puzzle, const QString& label, qint64 source) {
    emit aboutToOpen(source != 0);
    document(kindOf(puzzle)).open(puzzle, label, source);
    set(&Preferences::tab, kindOf(puzzle));
}

} // namespace lineup::app
