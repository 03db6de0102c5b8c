#include "gui/window/page_stack.h"

#include "gui/panes/puzzle_text_edit.h"

namespace lineup::app {

PageStack::PageStack(Workspace& workspace, const PageCommands& commands, Importer& importer,
                     Exporter& exporter)
    : m_workspace(workspace), m_commands(commands), m_importer(importer), m_exporter(exporter) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void PageStack::refresh() {
    // Homework can mix the kinds, so Solve and the results have one page for all of them.
    constexpr Kind sharedSlot = allKinds.front();
    const Screen screen = m_workspace.screen();
    Page*& page = m_pages[screen][m_workspace.editedDocument() ? m_workspace.kind() : sharedSlot];
    if (!page)
        page = makePage();
    Page* before = std::exchange(m_shown, page);
    const bool wantsFocus = screen != Screen::Explore || isAncestorOf(window()->focusWidget());
    page->setFullScreen(window()->isFullScreen());
    page->refresh();
    if (page == before)
        return;
    // The old page leaves first, or the window would grow to hold both.
    if (before)
        before->setParent(&m_inactivePages);
    layout()->addWidget(page);
    page->show();
    if (wantsFocus)
        page->takeFocus();
}

Scene PageStack::picture() const {
    Viewpoint viewpoint = page().editor()->viewpoint();
    viewpoint.leaveRoomForHiddenFaces = false;
    return illustratePuzzle(m_workspace.puzzle().value(), viewpoint).scene;
}

void PageStack::focusPage() const {
    if (!isAncestorOf(window()->focusWidget()))
        page().takeFocus();
}

Page* PageStack::makePage() {
    constexpr Table<allScreens, decltype(&makeExplorePage)> makers{{{Screen::Explore, makeExplorePage},
                                                                    {Screen::Solve, makeSolvePage},
                                                                    {Screen::Make, makeMakePage},
                                                                    {Screen::Results, makeResultsPage},
                                                                    {Screen::Test, makeTestPage}}};
    Page* page = makers[m_workspace.screen()](m_workspace, m_commands, m_exporter);
    if (const auto* text = page->findChild<PuzzleTextEdit*>())
        connect(text, &PuzzleTextEdit::importRequested, &m_importer, &Importer::importData);
    return page;
}

} // namespace lineup::app
