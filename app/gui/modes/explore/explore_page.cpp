#include "gui/modes/explore/explore_page.h"

#include "gui/widgets/accessibility.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

ExplorePage::ExplorePage(Workspace& workspace, Kind kind, const PageCommands& commands)
    : DocumentPage(workspace, workspace.document(kind)),
      m_panes(new TextPanes(
          document(), workspace.settings().textShown,
          {commands.importFiles, commands.exportPuzzle, commands.copyPuzzle, commands.copyAnswer})) {
    setObjectName(toQString(name(kind)));
    arrangeForEditing(commands, m_panes);
    connect(editor(), &Editor::hoverPreviewChanged, this, &ExplorePage::markChangingVerdicts);
}

void ExplorePage::refresh() {
    const std::optional<Puzzle> puzzle = shownPuzzle();
    const Answer answer = puzzle ? solve(*puzzle) : Answer(kind());
    showRows(kind(), [&](int candidate) {
        if (puzzle && workspace().isRevealed(candidate))
            return CandidateRow::judged(*puzzle, candidate, answer);
        CandidateRow row = CandidateRow::blank(kind(), candidate);
        if (puzzle)
            row.mark = CandidateRow::Mark::Hidden;
        return row;
    });
    showPicture();
    markChangingVerdicts();

    QString summary = puzzle ? Text::tr("Who fits? Click a name to find out") : Text::tr("No path yet");
    QString names;
    if (workspace().isAnswerVisible()) {
        summary = headline(*puzzle, answer);
        names = allOf(titlesIn(answer));
        m_panes->refresh(answer, Text::tr("(empty)"));
    } else {
        m_panes->refresh(std::nullopt, puzzle ? Text::tr("(hidden)") : QString());
    }
    setHeadline(summary);
    // The text pane announces an error, and a new selection has its caption announced.
    const bool sameSelection =
        std::exchange(m_lastSelected, workspace().selected()) == workspace().selected();
    if (isVisible() && sameSelection && !document().reading().error)
        announce(this, names.isEmpty() ? summary : summary + ": " + names);
}

void ExplorePage::setFullScreen(bool fullScreen) {
    Page::setFullScreen(fullScreen);
    m_panes->setVisible(!fullScreen);
}

/// Marks the candidates whose verdict a click under the mouse would change.
void ExplorePage::markChangingVerdicts() {
    const std::optional<Puzzle> now = shownPuzzle();
    const auto next = workspace().answersHidden() ? std::nullopt : editor()->hoverPreview();
    lineup()->markChangingVerdicts(now && next ? solve(*now) ^ solve(*next) : Answer(kind()));
}

} // namespace lineup::app
