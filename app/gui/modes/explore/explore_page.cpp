#include "gui/modes/explore/explore_page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/line_label.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/veil.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

ExplorePage::ExplorePage(Workspace& workspace, Kind kind, const PageCommands& commands)
    : DocumentPage(workspace, workspace.document(kind)),
      m_panes(new TextPanes(document(), {commands.importFiles, commands.exportPuzzle, commands.copyPuzzle,
                                         commands.copyAnswer, commands.toggleText})),
      m_hint(new LineLabel("lineupHint", Text::tr("Click one to see why"))),
      m_unfold(buttonFor(commands.toggleText)), m_veils{new Veil(editor()), new Veil(lineup())} {
    setObjectName(toQString(name(kind)));
    arrangeForEditing(commands);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addBesideHeadline(m_hint, 1);
    addBesideHeadline(m_unfold);
    addColumn(m_panes);
    for (const Setting<bool>* shown :
         {&workspace.settings().textShown, &workspace.settings().textShownIfNarrow})
        connect(shown, &SettingBase::changed, this, &ExplorePage::foldText);
}

void ExplorePage::refresh() {
    const std::optional<Puzzle> puzzle = shownPuzzle();
    const Answer answer = puzzle ? solve(*puzzle) : Answer(kind());
    const bool isOutOfDate = document().hasTextError();
    showVerdicts(puzzle, answer);
    showPicture();
    for (QWidget* veil : m_veils)
        veil->setVisible(isOutOfDate);
    foldText();
    m_hint->setVisible(puzzle && !isOutOfDate);
    if (isOutOfDate) {
        setHeadline(Text::tr("Out of date: the text has an error"));
        m_panes->refresh(std::nullopt, Text::tr("(none until the text is right)"));
        return;
    }

    QString summary = puzzle ? Text::tr("Who fits?") : Text::tr("No path yet");
    QString names;
    if (puzzle && workspace().isAnswerRevealed()) {
        summary = headline(*puzzle, answer);
        names = allOf(titlesIn(answer));
        m_panes->refresh(answer, Text::tr("(empty)"));
    } else {
        m_panes->refresh(std::nullopt, puzzle ? Text::tr("(hidden)") : QString());
    }
    setHeadline(summary);
    // A new selection has its caption announced.
    const bool sameSelection =
        std::exchange(m_lastSelected, workspace().selected()) == workspace().selected();
    if (isVisible() && sameSelection)
        announce(this, names.isEmpty() ? summary : summary + ": " + names);
}

void ExplorePage::showVerdicts(const std::optional<Puzzle>& puzzle, const Answer& answer) {
    showRows(kind(), [&](int candidate) {
        if (puzzle && workspace().isRevealed(candidate))
            return CandidateRow::judged(*puzzle, candidate, answer);
        CandidateRow row = CandidateRow::blank(kind(), candidate);
        if (puzzle)
            row.mark = CandidateRow::Mark::Hidden;
        return row;
    });
}

void ExplorePage::goToTextError() {
    textShown().set(true);
    puzzleText()->goToError();
}

void ExplorePage::resizeEvent(QResizeEvent* event) {
    DocumentPage::resizeEvent(event);
    foldText();
}

Setting<bool>& ExplorePage::textShown() const {
    constexpr int linesForThreeColumns = 72;
    Settings& settings = workspace().settings();
    return width() >= linesForThreeColumns * em(this) ? settings.textShown : settings.textShownIfNarrow;
}

void ExplorePage::foldText() {
    const bool hasText = !window()->isFullScreen();
    const bool isShown = hasText && textShown().get();
    if (!isShown && m_panes->isAncestorOf(window()->focusWidget()))
        editor()->setFocus();
    m_panes->setVisible(isShown);
    m_unfold->setVisible(hasText && !isShown);
}

} // namespace lineup::app
