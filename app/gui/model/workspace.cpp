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
        while (m_workspace.m_mustNotify) {
            m_workspace.m_mustNotify = false;
            emit m_workspace.changed();
        }
    }
    --m_workspace.m_openChanges;
}

Workspace::Workspace(quint64 seed) : m_trainer(seed), m_random(~seed) {
    connect(&m_collection, &Collection::changed, this, &Workspace::notify);
    connect(m_collection.history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);
    connect(&m_trainer, &Trainer::changed, this, &Workspace::onTrainerChanged);
    for (const Kind kind : allKinds)
        connectParts(kind);
}

void Workspace::connectParts(Kind kind) {
    const Document* document = &m_documents[kind];
    connect(document, &Document::changed, this, [this, kind] { onDocumentChanged(kind); });
    connect(document, &Document::dragPreviewChanged, this, [this, kind] { onDocumentChanged(kind); });
    connect(&m_trainer.attempt(kind), &Document::dragPreviewChanged, this, &Workspace::notify);

    for (Document* edited : {&m_documents[kind], &m_trainer.attempt(kind), &m_testSessions[kind].document()})
        connect(edited->history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);

    const TestSession* session = &m_testSessions[kind];
    connect(&m_settings.testSetups[kind], &SettingBase::changed, session, &TestSession::markOutdated);
    connect(session, &TestSession::changed, this, [this, kind] { onTestSessionChanged(kind); });
    connect(session, &TestSession::testOpened, this, [this, kind](std::optional<int> candidate) {
        m_selected[Screen::Test][kind] = candidate;
        onTestSessionChanged(kind);
    });
}

void Workspace::setMode(Mode mode) {
    const Change change(*this);
    const bool entersPractice = mode == Mode::Practice && m_mode != Mode::Practice;
    m_mode = mode;
    if (entersPractice)
        m_trainer.begin(m_tab);
}

Screen Workspace::screen() const {
    switch (m_mode) {
    case Mode::Explore: return Screen::Explore;
    case Mode::Test: return Screen::Test;
    case Mode::Practice: break;
    }
    if (!m_classResults.pupils.isEmpty())
        return Screen::Results;
    return m_trainer.isMaking() ? Screen::Make : Screen::Solve;
}

Kind Workspace::kind() const {
    if (task())
        return task()->kind();
    return m_mode == Mode::Practice ? m_trainer.kind() : m_tab;
}

bool Workspace::canChooseKind() const {
    if (m_mode != Mode::Practice)
        return true;
    return !m_trainer.isOnHomeworkOrRetry() && screen() != Screen::Results;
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
    case Screen::Results: return task() != nullptr;
    case Screen::Make: return !m_trainer.isBrowsingGoals();
    case Screen::Test: return m_testSessions[m_tab].showsPuzzle();
    case Screen::Explore: break;
    }
    return true;
}

const Task* Workspace::task() const {
    if (screen() == Screen::Results && m_classResults.opened)
        return &m_classResults.opened->task;
    return screen() == Screen::Solve ? m_trainer.task() : nullptr;
}

Document* Workspace::editedDocument() {
    if (screen() == Screen::Solve || screen() == Screen::Results)
        return nullptr;
    return screen() == Screen::Make ? &m_trainer.attempt(kind()) : &tabDocument();
}

std::optional<Puzzle> Workspace::puzzle() {
    if (!showsPuzzle())
        return std::nullopt;
    if (task())
        return task()->entry->puzzle;
    const Document* document = editedDocument();
    return document->reading().error ? std::nullopt : document->puzzle();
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

void Workspace::selectAndReveal(std::optional<int> candidate) {
    const Change change(*this);
    if (candidate && !isRevealed(*candidate))
        m_revealed[m_tab].insert(*candidate);
    select(candidate);
}

void Workspace::choose(int candidate) {
    if (task() && task()->isOpen()) {
        m_trainer.toggle(candidate);
        return;
    }
    if (!Answer::everyone(kind()).contains(candidate))
        return;
    const Change change(*this);
    if (!isRevealed(candidate)) {
        selectAndReveal(candidate);
        return;
    }
    TestSession& session = testSession(m_tab);
    bool openedTest = false;
    if (screen() == Screen::Test && session.testOnShow())
        openedTest = session.openSmallest(candidate);
    // A second click hides the proof, but an answered task always shows one.
    if (selected() == candidate && !openedTest && !task())
        select(std::nullopt);
    else
        select(candidate);
}

void Workspace::setAnswersHidden(bool hidden) {
    if (hidden == m_answersHidden)
        return;
    const Change change(*this);
    m_answersHidden = hidden;
    for (const Kind kind : allKinds)
        hideRevealed(kind);
}

void Workspace::revealAll() {
    const Change change(*this);
    m_revealed[m_tab] = Answer::everyone(m_tab);
    if (const std::optional<Puzzle> shown = puzzle())
        select(bestMatch(*shown, askedAbout(*shown, Level::Easy)));
    else
        select(std::nullopt);
}

bool Workspace::isRevealed(int candidate) const {
    if (m_mode == Mode::Practice || m_revealed[m_tab].contains(candidate))
        return true;
    if (m_mode == Mode::Test)
        return !hidesAnswerTo(m_testSessions[m_tab].document().puzzle());
    return !m_answersHidden;
}

bool Workspace::open(const Puzzle& puzzle, const QString& label, qint64 entryId) {
    const Change change(*this);
    m_tab = kindOf(puzzle);
    if (m_mode != Mode::Test || !showsPuzzle())
        m_mode = Mode::Explore;
    const Draft before = tabDocument().draft();
    tabDocument().open(puzzle, label, entryId);
    hideRevealed(m_tab);
    return tabDocument().draft() != before;
}

void Workspace::openEntry(int row) {
    if (const auto entry = m_collection.entries().value(row))
        open(entry->puzzle, Text::tr("opening a puzzle"), entry->id);
}

void Workspace::addToCollection() {
    if (!puzzle() || m_mode == Mode::Practice)
        return;
    QString title = toQString(tabDocument().reading().title);
    if (title.isEmpty())
        title = numberedTitle(m_tab, m_collection.rowCount() + 1);
    Draft draft = tabDocument().draft();
    const auto entry = makeEntry(title, *draft.puzzle);
    draft.entryId = entry->id;
    const Change change(*this);
    if (m_collection.append({entry}))
        tabDocument().setWithoutUndo(draft);
}

void Workspace::startHomework(const Round& homework, const QString& pupil, IfStarted ifStarted) {
    if (homework.tasks.isEmpty())
        return;
    const Change change(*this);
    m_classResults = {};
    m_settings.collectionShown.set(false); // On a shared computer, it may hold the answers.
    setMode(Mode::Practice);
    m_trainer.choosePupil(pupil);
    m_trainer.startHomework(homework, ifStarted);
}

QStringList Workspace::addResults(const QList<Results>& files) {
    const Change change(*this);
    setMode(Mode::Practice);
    return m_classResults.add(files);
}

void Workspace::openResult(int pupil, int puzzle) {
    const std::optional<PupilAnswer> answer = m_classResults.answerOf(pupil, puzzle);
    if (!answer)
        return;
    const Change change(*this);
    m_classResults.opened = answer;
    select(answer->task.firstProof());
}

void Workspace::showResultsTable() {
    m_classResults.opened.reset();
    notify();
}

void Workspace::closeResults() {
    m_classResults = {};
    notify();
}

void Workspace::grade(const QString& folder) {
    const Change change(*this);
    const Limits chosen = m_settings.testSetups[m_tab].get().limits.value_or(Limits::of(m_tab));
    // Each problem keeps its own time limit, unless the coach has changed this tab's.
    const bool hasChangedTime = chosen.time != Limits::of(m_tab).time;
    const auto testsOf = [&](Kind kind) {
        Limits limits = chosen;
        if (!hasChangedTime)
            limits.time = Limits::of(kind).time;
        return gradingOptions(kind, limits, coachTests(kind));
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
    const Kind classTab = m_tab;
    m_tab = program.kind.value_or(classTab);
    testSession(m_tab).openGrade(*program.report, classTab);
}

void Workspace::backToClass() {
    const Change change(*this);
    m_tab = testSession(m_tab).closeGrade();
    testSession(m_tab).closeGrade(); // Another grade may be open over the table.
}

void Workspace::onDocumentChanged(Kind kind) {
    hideRevealed(kind);
    notify();
}

/// A run in the background leaves the page on show alone.
void Workspace::onTestSessionChanged(Kind kind) {
    if (m_mode == Mode::Test && m_tab == kind)
        notify();
}

void Workspace::onTrainerChanged() {
    const Change change(*this);
    if (task())
        select(task()->firstProof());
    else if (screen() == Screen::Make && m_trainer.isGoalMet(kind()))
        select(std::nullopt);
}

} // namespace lineup::app
