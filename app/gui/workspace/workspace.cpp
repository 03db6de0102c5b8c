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

void Workspace::setTest(Kind kind, const TestSetup& setup) {
    PerKind<TestSetup> tests = m_preferences.tests;
    tests[kind] = setup;
    set(&Preferences::tests, tests);
}

void Workspace::open(const Puzzle& puzzle, const QString& label, qint64 source) {
    document(kindOf(puzzle)).open(puzzle, label, source);
    set(&Preferences::tab, kindOf(puzzle));
    setMode(m_mode == Mode::Practice ? Mode::Explore : m_mode);
    emit opened(source != 0);
}

void Workspace::openText(Kind kind, const QString& text) {
    document(kind).type(text, Gesture::None);
    set(&Preferences::textShown, true);
    set(&Preferences::tab, kind);
    setMode(Mode::Explore);
    emit textOpened();
}

} // namespace lineup::app
