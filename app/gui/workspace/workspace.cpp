#include "gui/workspace/workspace.h"

#include "presentation/text.h"

namespace lineup::app {

Workspace::Workspace(quint64 seed) : m_trainer(seed), m_random(~seed) {
    connect(&m_trainer, &Trainer::changed, this, &Workspace::placeChanged);
}

void Workspace::setMode(Mode mode) {
    if (mode == Mode::Practice && m_mode != mode)
        m_trainer.begin(m_preferences.tab);
    m_mode = mode;
    emit placeChanged();
}

void Workspace::setKind(Kind kind) {
    if (m_mode == Mode::Practice)
        m_trainer.setKind(kind);
    else
        set(&Preferences::tab, kind);
    emit placeChanged();
}

void Workspace::setAnswersHidden(bool hidden) {
    if (std::exchange(m_answersHidden, hidden) != hidden)
        emit answersHiddenChanged(hidden);
}

void Workspace::practise(const Entries& entries) {
    m_trainer.startList(entries);
    setMode(Mode::Practice);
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
    setMode(m_mode == Mode::Test && !hunt(kindOf(puzzle)).hidesBoard() ? Mode::Test : Mode::Explore);
    emit opened(source != 0);
}

void Workspace::openEntry(int row) {
    const Entry& entry = *m_collection.entries().at(row);
    open(entry.puzzle, Text::tr("opening a puzzle"), entry.id);
}

std::optional<int> Workspace::rowOnShow() {
    return m_mode == Mode::Practice ? std::nullopt : m_collection.rowOf(current().draft().source);
}

void Workspace::openText(Kind kind, const QString& text) {
    document(kind).type(text, Gesture::None);
    set(&Preferences::textShown, true);
    set(&Preferences::tab, kind);
    setMode(Mode::Explore);
    emit textOpened();
}

} // namespace lineup::app
