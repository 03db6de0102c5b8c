#include "gui/window/page_stack.h"

#include "gui/modes/explore/explore_page.h"
#include "gui/modes/practice/make_page.h"
#include "gui/modes/practice/solve_page.h"
#include "gui/modes/test/test_page.h"

namespace lineup::app {

PageStack::PageStack(Workspace& workspace, const PageCommands& commands, Importer& importer,
                     Exporter& exporter)
    : m_workspace(workspace), m_commands(commands), m_importer(importer), m_exporter(exporter) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void PageStack::refresh() {
    // A list of homework can mix the kinds, so Solve has one page for all of them.
    constexpr Kind sharedSlot = allKinds.front();
    const Screen screen = m_workspace.screen();
    Page*& page = m_pages[screen][screen == Screen::Solve ? sharedSlot : m_workspace.kind()];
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
    const Kind kind = m_workspace.kind();
    const auto withImport = [this](auto* page) {
        connect(page->puzzleText(), &PuzzleTextEdit::importRequested, &m_importer, &Importer::importData);
        return page;
    };
    switch (m_workspace.screen()) {
    case Screen::Solve: return new SolvePage(m_workspace, m_commands, m_exporter);
    case Screen::Make: return new MakePage(m_workspace, kind, m_commands);
    case Screen::Test: return withImport(new TestPage(m_workspace, kind, m_commands, m_exporter));
    case Screen::Explore: break;
    }
    return withImport(new ExplorePage(m_workspace, kind, m_commands));
}

} // namespace lineup::app
