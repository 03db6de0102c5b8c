#include "gui/model/workspace.h"

#include "judge/grade.h"
#include "presentation/text.h"

namespace lineup::app {

Workspace::Change::Change(Workspace& workspace) : m_workspace(workspace) {
    ++workspace.m_openChanges;
    workspace.m_mustNotify = true;
}

Workspace::Change::~Change() {
    if (m_workspace.m_openChanges == 1) {
        // If a listener changes the model, the others hear of that after this notification, not inside it.
        while (std::exchange(m_workspace.m_mustNotify, false))
            emit m_workspace.changed();
    }
    --m_workspace.m_openChanges;
}

Workspace::Workspace(quint64 seed) : m_trainer(seed), m_random(~seed) {
    connect(&m_collection, &Collection::changed, this, &Workspace::notify);
    connect(&m_trainer, &Trainer::changed, this, &Workspace::onTrainerChanged);
    for (const Kind kind : allKinds) {
        for (const auto signal : {&Document::changed, &Document::dragPreviewChanged})
            connect(&m_documents[kind], signal, this, [this, kind] {
                m_revealed[kind] = Answer(kind);
                notify();
            });
        connect(&m_trainer.attempt(kind), &Document::dragPreviewChanged, this, &Workspace::notify);

        const auto notifyIfOnShow = [this, kind] {
            if (m_mode == Mode::Test && m_tab == kind)
                notify();
        };
        connect(&m_settings.testSetups[kind], &SettingBase::changed, &m_testSessions[kind],
                &TestSession::markOutdated);
        connect(&m_testSessions[kind], &TestSession::changed, this, notifyIfOnShow);
        connect(&m_testSessions[kind], &TestSession::testOpened, this,
                [=, this](std::optional<int> candidate) {
                    m_selected[Screen::Test][kind] = candidate;
                    notifyIfOnShow();
                });
    }
}

void Workspace::setMode(Mode mode) {
    const Change change(*this);
    if (std::exchange(m_mode, mode) != mode && mode == Mode::Practice)
        m_trainer.begin(m_tab);
}

Screen Workspace::screen() const {
    if (m_mode == Mode::Practice && !m_classResults.pupils.isEmpty())
        return Screen::Results;
    if (m_mode == Mode::Practice)
        return m_trainer.isMaking() ? Screen::Make : Screen::Solve;
    return m_mode == Mode::Test ? Screen::Test : Screen::Explore;
}

Kind Workspace::kind() const {
    if (task())
        return task()->asked.kind();
    return m_mode == Mode::Practice ? m_trainer.kind() : m_tab;
}

void Workspace::setKind(Kind kind) {
    if (!canChooseKind())
        return;
    const Change change(*this);
    if (m_mode == Mode::Practice)
        m_trainer.setKind(kind);
    else
        m_tab = kind;
}

bool Workspace::showsPuzzle() const {
    switch (screen()) {
    case Screen::Solve:
    case Screen::Results: return task();
    case Screen::Make: return !m_trainer.isBrowsingGoals();
    case Screen::Test: return m_testSessions[m_tab].showsPuzzle();
    case Screen::Explore: break;
    }
    return true;
}

const Task* Workspace::task() const {
    if (screen() == Screen::Results && m_classResults.opened)
        return &*m_classResults.opened;
    return screen() == Screen::Solve ? m_trainer.task() : nullptr;
}

Document* Workspace::editedDocument() {
    if (screen() == Screen::Solve || screen() == Screen::Results)
        return nullptr;
    return screen() == Screen::Make ? &m_trainer.attempt(kind()) : &tabDocument();
}

std::optional<Puzzle> Workspace::puzzle() {
    if (!showsPuzzle() || (m_mode != Mode::Practice && tabDocument().reading().error))
        return std::nullopt;
    return editedDocument() ? editedDocument()->puzzle() : task()->entry->puzzle;
}

bool Workspace::isAnswerRevealed() const {
    if (task() && task()->isOpen())
        return false;
    return std::ranges::all_of(Answer::everyone(kind()),
                               [this](int candidate) { return isRevealed(candidate); });
}

std::optional<int> Workspace::rowOnShow() {
    return m_mode == Mode::Practice ? std::nullopt : m_collection.rowOf(tabDocument().draft().entryId);
}

void Workspace::select(std::optional<int> candidate) {
    if (candidate && !Answer::everyone(kind()).contains(*candidate))
        return;
    const Change change(*this);
    m_selected[screen()][kind()] = candidate;
}

void Workspace::choose(int candidate) {
    const bool isAsking = task() && task()->isOpen();
    if (!isAsking && !Answer::everyone(kind()).contains(candidate))
        return;
    const Change change(*this);
    if (isAsking) {
        m_trainer.toggle(candidate);
    } else if (!isRevealed(candidate)) {
        m_revealed[m_tab].insert(candidate);
        select(candidate);
    } else if (screen() == Screen::Test && testSession(m_tab).testOnShow() &&
               testSession(m_tab).openSmallest(candidate)) {
        select(candidate);
    } else {
        const bool deselects = selected() == candidate && !task();
        select(deselects ? std::nullopt : std::optional(candidate));
    }
}

void Workspace::setAnswersHidden(bool hidden) {
    if (hidden == m_answersHidden)
        return;
    const Change change(*this);
    m_answersHidden = hidden;
    for (const Kind kind : allKinds)
        m_revealed[kind] = Answer(kind);
}

void Workspace::revealAll() {
    const Change change(*this);
    m_revealed[m_tab] = Answer::everyone(m_tab);
    select(puzzle() ? bestMatch(*puzzle(), askedAbout(*puzzle(), Level::Easy)) : std::nullopt);
}

bool Workspace::isRevealed(int candidate) const {
    if (m_mode == Mode::Test)
        return !hidesAnswerTo(m_testSessions[m_tab].document().puzzle()) ||
               m_revealed[m_tab].contains(candidate);
    return m_mode == Mode::Practice || !m_answersHidden || m_revealed[m_tab].contains(candidate);
}

bool Workspace::open(const Puzzle& puzzle, const QString& label, qint64 entryId) {
    const Change change(*this);
    m_tab = kindOf(puzzle);
    if (m_mode != Mode::Test || !showsPuzzle())
        m_mode = Mode::Explore;
    const Draft before = tabDocument().draft();
    tabDocument().open(puzzle, label, entryId);
    m_revealed[m_tab] = Answer(m_tab);
    return tabDocument().draft() != before;
}

void Workspace::openEntry(int row) {
    if (const auto entry = m_collection.entries().value(row))
        open(entry->puzzle, Text::tr("opening a puzzle"), entry->id);
}

void Workspace::addToCollection() {
    Draft draft = tabDocument().draft();
    if (!puzzle() || m_mode == Mode::Practice)
        return;
    const QString typedTitle = toQString(tabDocument().reading().title);
    const auto entry = makeEntry(
        typedTitle.isEmpty() ? numberedTitle(m_tab, m_collection.rowCount() + 1) : typedTitle, *draft.puzzle);
    draft.entryId = entry->id;
    const Change change(*this);
    if (m_collection.append({entry}))
        tabDocument().setWithoutUndo(draft);
}

void Workspace::startHomework(const Round& homework, const QString& pupil, bool anew) {
    if (homework.tasks.isEmpty())
        return;
    const Change change(*this);
    m_classResults = {};
    m_settings.collectionShown.set(false); // On a shared computer, it may hold the answers.
    setMode(Mode::Practice);
    m_trainer.choosePupil(pupil);
    m_trainer.startHomework(homework, anew);
}

QStringList Workspace::addResults(const QList<Results>& files) {
    const Change change(*this);
    setMode(Mode::Practice);
    return m_classResults.add(files);
}

void Workspace::openResult(int pupil, int puzzle) {
    const Change change(*this);
    m_classResults.open(pupil, puzzle);
    select(task() ? task()->firstProof() : std::nullopt);
}

void Workspace::closeResults() {
    m_classResults = {};
    notify();
}

void Workspace::grade(const QString& folder) {
    const Change change(*this);
    const Limits chosen = m_settings.testSetups[m_tab].get().limits.value_or(Limits::of(m_tab));
    const auto testsOf = [&](Kind kind) {
        // Each problem keeps its own time limit, unless the coach has changed this tab's.
        const auto time = chosen.time == Limits::of(m_tab).time ? Limits::of(kind).time : chosen.time;
        return gradingOptions(kind, {time, chosen.megabytes}, coachTests(kind));
    };
    testSession(m_tab).grade(folder, PerKind<StressOptions>(testsOf));
}

std::vector<Puzzle> Workspace::coachTests(Kind kind) const {
    return m_settings.countsOwnTests.get() ? m_collection.tests(kind) : std::vector<Puzzle>();
}

void Workspace::openGrade(int index) {
    const Submission program = testSession(m_tab).grading().submissions().programs.value(index);
    if (!program.report)
        return;
    const Change change(*this);
    const Kind classTab = std::exchange(m_tab, program.kind.value_or(m_tab));
    testSession(m_tab).openGrade(*program.report, classTab);
}

void Workspace::backToClass() {
    const Change change(*this);
    m_tab = testSession(m_tab).closeGrade();
    testSession(m_tab).closeGrade(); // Another grade may be open over the table.
}

void Workspace::onTrainerChanged() {
    const Change change(*this);
    if (task())
        select(task()->firstProof());
    else if (screen() == Screen::Make && m_trainer.isGoalMet(kind()))
        select(std::nullopt);
}

} // namespace lineup::app
