#include "gui/modes/document_page.h"
#include "gui/panes/text_panes.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "presentation/verdicts.h"

namespace lineup::app {
namespace {

/// Explore: one tab's picture, lineup and text.
class ExplorePage : public DocumentPage {
public:
    ExplorePage(Workspace& workspace, Kind kind, const PageCommands& commands)
        : DocumentPage(workspace, workspace.document(kind), commands),
          m_panes(
              new TextPanes(document(),
                            addCommand(this, "foldText", Text::tr("Hide the text"), [this] { toggleText(); })
                                ->withIcon("next"),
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

    void refresh() override {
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
            announce(this,
                     answer && !answer->empty() ? summary() + ": " + allOf(titlesIn(*answer)) : summary());
    }

    void toggleText() override { textShown().set(!textShown().get()); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        DocumentPage::resizeEvent(event);
        foldText();
    }

private:
    /// The setting for a page of this width.
    Setting<bool>& textShown() const {
        constexpr int linesForThreeColumns = 72;
        Settings& settings = workspace().settings();
        return width() >= linesForThreeColumns * em(window()) ? settings.textShown
                                                              : settings.textShownIfNarrow;
    }

    void foldText() {
        const bool hasText = !window()->isFullScreen();
        const bool isShown = hasText && textShown().get();
        if (!isShown && m_panes->isAncestorOf(window()->focusWidget()))
            editor()->setFocus();
        m_panes->setVisible(isShown);
        m_unfold->setVisible(hasText && !isShown);
    }

    TextPanes* m_panes;
    TextBox* m_answer;
    QLabel* m_hint;
    QToolButton* m_unfold;
    std::optional<int> m_lastSelected;
};

} // namespace

Page* makeExplorePage(Workspace& workspace, const PageCommands& commands, Exporter&) {
    return new ExplorePage(workspace, workspace.kind(), commands);
}

} // namespace lineup::app
