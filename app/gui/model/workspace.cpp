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
    connect(&m_lessons, &Lessons::aboutToMerge, this, &Workspace::unlinkTabsFromChanged);
    connect(&m_slides, &Slides::changed, this, &Workspace::notify);
    connect(&m_slides, &Slides::stepped, this,
            [this](std::optional<int> candidate) { m_selection.select(candidate); });
    connect(m_lessons.history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);
    // The roster passes on the changes of the trainer and the makers.
    connect(&m_roster, &Roster::changed, this, &Workspace::onPracticeChanged);
    connect(&m_classResults, &ClassResults::changed, this, &Workspace::onPracticeChanged);
    connect(&m_trainer, &Trainer::homeworkStarted, this, &Workspace::onHomeworkStarted);
    connect(&m_classes, &Classes::changed, this, &Workspace::onClassChanged);
    connect(&m_grading, &Grading::changed, this, &Workspace::onClassChanged);
    connect(m_classes.history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);
    for (const Kind kind : allKinds)
        connectParts(kind);
}

void Workspace::connectParts(Kind kind) {
    const Document* document = &m_documents[kind];
    connect(document, &Document::changed, this, [this, kind] { onDocumentChanged(kind); });
    connect(document, &Document::dragPreviewChanged, this, [this, kind] { onDocumentChanged(kind); });
    connect(&m_makers[kind].attempt(), &Document::dragPreviewChanged, this, &Workspace::notify);
    connect(&m_trainer, &Trainer::changed, &m_makers[kind], &PuzzleMaker::stopBrowsingGoals);

    for (Document* edited : {&m_documents[kind], &m_makers[kind].attempt()})
        connect(edited->history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);

    connectSession(m_ownPrograms[kind].session(), Screen::Test);
    connectSession(m_pupilSessions[kind], Screen::PupilsProgram);
}

void Workspace::connectSession(TestSession& session, Screen screen) {
    // A run in the background leaves the page on show alone.
    const auto notifyIfOnShow = [this, &session] {
        if (sessionOnShow() == &session)
            notify();
    };
    connect(session.document().history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);
    connect(&session, &TestSession::changed, this, notifyIfOnShow);
    connect(&session, &TestSession::runShown, this, [=, this, &session](std::optional<int> candidate) {
        m_selection.selectOn(screen, session.document().kind(), candidate);
        notifyIfOnShow();
    });
}

void Workspace::setMode(Mode mode) {
    const Change change(*this);
    const bool entersPractice = mode == Mode::Practice && m_mode != Mode::Practice;
    if (mode != Mode::Test)
        closePupilsProgram();
    m_mode = mode;
    m_showsResults = false;
    m_slides.stop();
    if (!entersPractice)
        return;
    const bool hasUnfinishedPuzzle = m_trainer.isMaking() && m_makers[m_trainer.kind()].hasAttempt();
    m_trainer.begin(hasUnfinishedPuzzle ? m_trainer.kind() : m_tab);
}

void Workspace::showUnfinishedHomework() {
    if (m_trainer.isOnHomeworkOrRetry() && !m_trainer.round().isAtSummary())
        setMode(Mode::Practice);
}

void Workspace::showResults() {
    const Change change(*this);
    setMode(Mode::Practice);
    m_showsResults = true;
    m_classResults.forgetLocalWork();
    m_classResults.showTable();
}

void Workspace::showSlides(const Round& round) {
    const Change change(*this);
    setMode(Mode::Explore);
    m_slides.start(round);
}

void Workspace::showClass() {
    const Change change(*this);
    showTestScreen(Screen::Class);
    m_classes.openLast();
    m_grading.lookForChanges();
}

void Workspace::openSelectedProgram() {
    const std::optional<int> index = m_classes.selectedFile();
    if (!index || !m_classes.sheet().files[*index].canBeReviewed())
        return;
    const ClassFile file = m_classes.sheet().files[*index];
    const Change change(*this);
    showTestScreen(Screen::PupilsProgram);
    m_tab = file.problem.value_or(file.grade->report.options.kind);
    m_pupilSessions[m_tab].review(optionsAsGraded(file, m_tab, m_classes.book()));
}

void Workspace::showTestScreen(Screen screen) {
    const Change change(*this);
    closePupilsProgram();
    m_slides.stop();
    m_mode = Mode::Test;
    m_testScreen = screen;
}

void Workspace::closePupilsProgram() {
    if (m_testScreen != Screen::PupilsProgram)
        return;
    m_pupilSessions[m_tab].shutDown();
    m_testScreen = Screen::Class;
}

Screen Workspace::screen() const {
    switch (m_mode) {
    case Mode::Explore: return m_slides.isRunning() ? Screen::Slides : Screen::Explore;
    case Mode::Test: return m_testScreen;
    case Mode::Practice: break;
    }
    if (m_showsResults)
        return Screen::Results;
    return m_trainer.isMaking() ? Screen::Make : Screen::Solve;
}

Kind Workspace::kind() const {
    if (task())
        return task()->kind();
    if (screen() == Screen::Slides)
        return m_slides.round().task().kind();
    return m_mode == Mode::Practice ? m_trainer.kind() : m_tab;
}

bool Workspace::canChooseKind() const {
    if (m_mode != Mode::Practice)
        return screen() == Screen::Explore || screen() == Screen::Test;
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
    case Screen::Make: return !m_makers[kind()].isBrowsingGoals();
    case Screen::Test: return m_ownPrograms[m_tab].session().showsPuzzle();
    case Screen::PupilsProgram: return m_pupilSessions[m_tab].showsPuzzle();
    case Screen::Class: return false;
    case Screen::Explore:
    case Screen::Slides: break;
    }
    return true;
}

const Task* Workspace::task() const {
    if (screen() == Screen::Results && m_classResults.opened())
        return &m_classResults.opened()->task;
    return screen() == Screen::Solve ? m_trainer.task() : nullptr;
}

TestSession* Workspace::sessionOnShow() {
    if (screen() == Screen::PupilsProgram)
        return &m_pupilSessions[m_tab];
    return screen() == Screen::Test ? &m_ownPrograms[m_tab].session() : nullptr;
}

Document* Workspace::editedDocument() {
    if (screen() == Screen::Solve || screen() == Screen::Results || screen() == Screen::Class ||
        screen() == Screen::Slides)
        return nullptr;
    return screen() == Screen::Make ? &m_makers[kind()].attempt() : &tabDocument();
}

std::optional<Puzzle> Workspace::puzzle() {
    if (!showsPuzzle())
        return std::nullopt;
    if (task())
        return task()->entry->puzzle;
    if (screen() == Screen::Slides)
        return m_slides.round().task().entry->puzzle;
    const Document* document = editedDocument();
    return document->reading().error ? std::nullopt : document->puzzle();
}

std::optional<int> Workspace::rowOnShow() {
    if (m_mode == Mode::Practice || !editedDocument())
        return std::nullopt;
    return m_collection.rowOf(tabDocument().draft().entryId);
}

bool Workspace::open(const Puzzle& puzzle, const QString& label, qint64 entryId, const QString& title) {
    const Change change(*this);
    if (kindOf(puzzle) != m_tab)
        closePupilsProgram();
    m_tab = kindOf(puzzle);
    if (m_mode != Mode::Test || !showsPuzzle())
        setMode(Mode::Explore);
    const Draft before = tabDocument().draft();
    tabDocument().commit({.puzzle = puzzle, .entryId = entryId, .title = title}, label);
    m_selection.hideRevealed(m_tab);
    return tabDocument().draft() != before;
}

void Workspace::openEntry(int row) {
    if (const auto entry = m_collection.entries().value(row))
        open(entry->puzzle, Text::tr("opening a puzzle"), entry->id);
}

void Workspace::addLesson(const Lesson& lesson) {
    const Change change(*this);
    if (!m_lessons.change({lesson}, Text::tr("making a lesson")))
        return;
    m_settings.collectionShown.set(true);
    if (screen() == Screen::Results)
        setMode(Mode::Explore);
    openEntry(0);
}

void Workspace::addToCollection() {
    if (!puzzle() || m_mode == Mode::Practice || !editedDocument())
        return;
    QString title = toQString(tabDocument().reading().title);
    if (title.isEmpty())
        title = tabDocument().draft().title;
    if (title.isEmpty())
        title = numberedTitle(m_tab, m_collection.rowCount() + 1);
    Draft draft = tabDocument().draft();
    const auto entry = makeEntry(title, *draft.puzzle);
    draft.entryId = entry->id;
    const Change change(*this);
    if (m_collection.append({entry}))
        tabDocument().setWithoutUndo(draft);
}

void Workspace::stopPrograms() {
    m_grading.shutDown();
    for (const Kind kind : allKinds) {
        m_ownPrograms[kind].shutDown();
        m_pupilSessions[kind].shutDown();
    }
}

void Workspace::unlinkTabsFromChanged(const Entries& before, const Entries& after) {
    for (const Kind kind : allKinds) {
        Draft draft = document(kind).draft();
        const auto old = std::ranges::find(before, draft.entryId, &Entry::id);
        const auto latest = std::ranges::find(after, draft.entryId, &Entry::id);
        if (old == before.end() || latest == after.end() || (*old)->puzzle == (*latest)->puzzle)
            continue;
        draft.entryId = 0;
        document(kind).setWithoutUndo(draft);
    }
}

void Workspace::onDocumentChanged(Kind kind) {
    m_selection.hideRevealed(kind);
    notify();
}

void Workspace::onClassChanged() {
    if (screen() == Screen::Class)
        notify();
}

void Workspace::onPracticeChanged() {
    const Change change(*this);
    if (task())
        m_selection.select(task()->firstProof());
    else if (screen() == Screen::Make && m_makers[kind()].isGoalMet())
        m_selection.select(std::nullopt);
}

void Workspace::onHomeworkStarted() {
    const Change change(*this);
    m_settings.collectionShown.set(false); // On a shared computer, it may hold the answers.
    setMode(Mode::Practice);
    onPracticeChanged();
}

} // namespace lineup::app
