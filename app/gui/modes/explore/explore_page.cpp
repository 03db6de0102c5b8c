#include "gui/modes/explore/explore_page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/metrics.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

ExplorePage::ExplorePage(Workspace& workspace, Kind kind, const PageCommands& commands)
    : DocumentPage(workspace, workspace.document(kind), commands),
      m_panes(new TextPanes(
          document(),
          addCommand(this, "foldText", Text::tr("Hide the text"), [this] { toggleText(); })->withIcon("next"),
          {commands.importFiles, commands.exportPuzzle, commands.copyPuzzle})),
      m_answer(m_panes->addBox("answerText", Text::tr("Answer"), commands.copyAnswer)),
      m_hint(new LineLabel("lineupHint", Text::tr("Click one to see why"))),
      m_unfold(buttonFor(commands.toggleText)) {
    setObjectName(toQString(name(kind)));
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    besideHeadline()->addWidget(m_hint, 1);
    besideHeadline()->addWidget(m_unfold);
    columns()->addWidget(m_panes);
    for (const Setting<bool>* shown :
         {&workspace.settings().textShown, &workspace.settings().textShownIfNarrow})
        connect(shown, &SettingBase::changed, this, &ExplorePage::foldText);
}

void ExplorePage::refresh() {
    showRows(kind(), [this](int candidate) { return rowFor(candidate); });
    showPicture();
    m_panes->refresh();
    const std::optional<Answer> answer = showAnswer(*m_answer);
    foldText();
    m_hint->setVisible(shownPuzzle() && !document().hasTextError());
    setHeadline(summary());
    // The text pane announces an error, and a new selection has its caption announced.
    const bool sameSelection =
        std::exchange(m_lastSelected, workspace().selected()) == workspace().selected();
    if (isVisible() && sameSelection && !document().hasTextError())
        announce(this, answer && !answer->empty() ? summary() + ": " + allOf(titlesIn(*answer)) : summary());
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
    return width() >= linesForThreeColumns * em(window()) ? settings.textShown : settings.textShownIfNarrow;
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
