#include "gui/window/stage.h"

#include "presentation/text.h"

namespace lineup::app {

Stage::Stage(Workspace& workspace, const Actions& actions, Exporter& exporter)
    : m_workspace(workspace), m_actions(actions), m_exporter(exporter) {
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&workspace, &Workspace::placeChanged, this, &Stage::showPage);
    connect(actions.flip, &QAction::toggled, this, &Stage::showPage);
    connect(&workspace, &Workspace::answersHiddenChanged, this, &Stage::showPage);

    connect(&workspace, &Workspace::opened, this, [this](bool fromCollection) {
        if (m_shown == m_pages[m_workspace.kind()])
            m_pages[m_workspace.kind()]->hideAgain();
        if (!fromCollection)
            claimFocus();
    });
    connect(&workspace, &Workspace::textOpened, this,
            [this] { m_pages[m_workspace.kind()]->puzzleText()->goToError(); });
    showPage();
}

Scene Stage::picture(bool withProof) const {
    Viewpoint viewpoint = page().editor()->viewpoint();
    viewpoint.sideRoom = false;
    if (!withProof)
        viewpoint.candidate.reset();
    return illustratePuzzle(page().puzzle().value(), viewpoint).scene;
}

void Stage::claimFocus() const {
    if (!isAncestorOf(window()->focusWidget()))
        page().takeFocus();
}

void Stage::setProjected(bool projected) {
    m_projected = projected;
    showPage();
}

Page* Stage::wantedPage() {
    if (m_workspace.mode() == Mode::Practice && m_workspace.trainer().isMaking()) {
        MakePage*& page = m_makePages[m_workspace.kind()];
        if (!page)
            page = new MakePage(m_workspace.trainer(), m_workspace.kind(), m_actions);
        return page;
    }
    if (m_workspace.mode() == Mode::Practice) {
        if (!m_practice)
            m_practice = new PracticePage(m_workspace.trainer(), m_actions, m_exporter);
        return m_practice;
    }
    if (m_workspace.mode() == Mode::Test) {
        TestPage*& page = m_testPages[m_workspace.kind()];
        if (!page)
            page = new TestPage(m_workspace, m_workspace.kind(), m_actions, m_exporter);
        return page;
    }
    PuzzlePage*& page = m_pages[m_workspace.kind()];
    if (!page) {
        page = new PuzzlePage(m_workspace.current(), m_actions);
        connect(page->puzzleText(), &PuzzleTextEdit::importRequested, this, &Stage::importRequested);
    }
    page->setAnswersHidden(m_workspace.answersHidden());
    return page;
}

void Stage::showPage() {
    Page* before = std::exchange(m_shown, wantedPage());
    m_shown->setFlipped(m_actions.flip->isChecked());
    m_shown->setProjected(m_projected);
    if (m_shown != before) {
        connect(m_shown, &Page::stateChanged, this, &Stage::stateChanged, Qt::UniqueConnection);
        const bool wantsFocus = m_workspace.mode() != Mode::Explore || isAncestorOf(window()->focusWidget());
        // First, or the window would grow to hold both pages.
        if (before)
            before->setParent(&m_wings);
        layout()->addWidget(m_shown);
        m_shown->show();
        if (wantsFocus)
            m_shown->takeFocus();
    }
    emit stateChanged();
}

} // namespace lineup::app
