#include "gui/workspace/workspace.h"

namespace lineup::app {

void Workspace::setMode(Mode mode) {
    if (mode == Mode::Practice && !m_practice)
        m_practice.emplace(m_preferences.tab, Level::Easy, newSeed());
    m_mode = mode;
    emit placeChanged();
}

void Workspace::setKind(Kind kind) {
    if (m_mode != Mode::Practice)
        set(&Preferences::tab, kind);
    else if (kind != m_practice->kind())
        m_practice->redeal(kind, m_practice->level());
    emit placeChanged();
}

void Workspace::practise(Session session) {
    m_practice = std::move(session);
    setMode(Mode::Practice);
}

void Workspace::endPractice() {
    setMode(Mode::Explore);
    m_practice.reset();
}

void Workspace::setPreferences(const Preferences& preferences) {
    if (preferences != m_preferences)
        emit preferencesChanged(std::exchange(m_preferences, preferences));
}

void Workspace::open(const Puzzle& puzzle, const QString& label, qint64 source) {
    document(kindOf(puzzle)).open(puzzle, label, source);
    turnTo(kindOf(puzzle));
    emit opened(source != 0);
}

void Workspace::openText(Kind kind, const QString& text) {
    document(kind).type(text, Gesture::None);
    set(&Preferences::textShown, true);
    turnTo(kind);
    emit textOpened();
}

void Workspace::turnTo(Kind kind) {
    set(&Preferences::tab, kind);
    setMode(m_mode == Mode::Practice ? Mode::Explore : m_mode);
}

} // namespace lineup::app
