#include "gui/window/stage.h"

#include "presentation/text.h"

namespace lineup::app {

Stage::Stage(Workspace& workspace, const Actions& actions) : m_workspace(workspace), m_actions(actions) {
    connect(&workspace, &Workspace::preferencesChanged, this, &Stage::follow);
    connect(actions.hideAnswers, &QAction::toggled, this, &Stage::showPage);
    connect(&workspace, &Workspace::aboutToOpen, this, [this](bool fromCollection) {
        leavePractice();
        if (!fromCollection)
            claimFocus();
    });
    showPage();
}

Scene Stage::picture(bool withProof) const {
    Viewpoint viewpoint = page().editor()->viewpoint();
    viewpoint.unfolded = false;
    if (!withProof)
        viewpoint.candidate.reset();
    return illustratePuzzle(page().puzzle().value(), viewpoint).scene;
}

void Stage::practise(Session session) {
    leavePractice();
    m_tabBeforePractice = m_workspace.preferences().tab;
    m_practice = new PracticePage(std::move(session));
    addWidget(m_practice);
    const auto followPuzzle = [this] {
        m_workspace.set(&Preferences::tab, m_practice->session().kind());
        emit stateChanged();
    };
    connect(m_practice, &Page::stateChanged, this, followPuzzle);
    connect(m_practice, &PracticePage::leaveRequested, this, &Stage::leavePractice);
    showPage();
    followPuzzle();
    m_practice->takeFocus();
    // A screen reader can find a hidden page, and the user's own puzzle may be the one being asked.
    for (PuzzlePage* page : std::exchange(m_pages, {})) {
        if (page)
            page->deleteLater();
    }
}

void Stage::leavePractice() {
    if (PracticePage* practice = std::exchange(m_practice, nullptr)) {
        practice->disconnect(this);
        practice->deleteLater();
        m_workspace.set(&Preferences::tab, m_tabBeforePractice);
        showPage();
    }
}

void Stage::present(const Puzzle& puzzle, std::optional<int> candidate) {
    m_workspace.open(puzzle, Text::tr("opening a puzzle"));
    pageFor(kindOf(puzzle))->select(candidate);
}

void Stage::claimFocus() const {
    if (!isAncestorOf(window()->focusWidget()))
        page().takeFocus();
}

void Stage::setProjected(bool projected) {
    m_projected = projected;
    showPage();
}

PuzzlePage* Stage::pageFor(Kind kind) {
    PuzzlePage*& page = m_pages[kind];
    if (!page) {
        page = new PuzzlePage(m_workspace.document(kind), m_workspace.collection(), m_actions.copyPuzzle,
                              m_actions.copyAnswer);
        addWidget(page);
        connect(page, &Page::stateChanged, this, &Stage::stateChanged);
        connect(page->puzzleText(), &PuzzleTextEdit::importRequested, this, &Stage::importRequested);
    }
    return page;
}

void Stage::follow(const Preferences& before) {
    const Preferences& now = m_workspace.preferences();
    if (m_practice && m_practice->session().kind() != now.tab)
        m_practice->deal(now.tab);
    if (now.tab != before.tab || now.flipped != before.flipped)
        showPage();
}

void Stage::showPage() {
    const Preferences& preferences = m_workspace.preferences();
    Page* shown = m_practice;
    if (!shown)
        shown = pageFor(preferences.tab);
    for (PuzzlePage* page : m_pages) {
        if (page)
            page->setAnswersHidden(m_actions.hideAnswers->isChecked());
    }
    const bool hadFocus = currentWidget() && currentWidget()->isAncestorOf(window()->focusWidget());
    const bool turned = shown != currentWidget();
    shown->setFlipped(preferences.flipped);
    shown->setProjected(m_projected);
    setCurrentWidget(shown);
    if (hadFocus && turned)
        shown->takeFocus();
    emit stateChanged();
}

} // namespace lineup::app
