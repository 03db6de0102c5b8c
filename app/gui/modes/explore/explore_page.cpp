#include "gui/modes/explore/explore_page.h"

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
          m_fold(addCommand(this, "foldText", Text::tr("Hide the text"), [this] { toggleText(); })
                     ->withIcon("next")),
          m_panes(new TextPanes(document(), m_fold,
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
        const Settings& settings = workspace.settings();
        connect(&settings.textShown, &SettingBase::changed, this, &ExplorePage::showOrHideText);
        connect(&settings.textShownIfNarrow, &SettingBase::changed, this, &ExplorePage::showOrHideText);
    }

    void refresh() override {
        showRows(kind(), [this](int candidate) { return rowFor(candidate); });
        showPicture();
        m_panes->refresh();
        const std::optional<Answer> answer = showAnswer(*m_answer);
        showOrHideText();
        m_hint->setVisible(shownPuzzle() && !document().hasTextError());
        setHeadline(summary());
        announceAnswer(answer);
    }

    void toggleText() override { textShown().set(!textShown().get()); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        DocumentPage::resizeEvent(event);
        showOrHideText();
    }

private:
    void announceAnswer(const std::optional<Answer>& answer) {
        const bool isNewSelection = workspace().selected() != m_lastSelected;
        m_lastSelected = workspace().selected();
        // The text pane announces an error, and a new selection has its caption announced.
        if (!isVisible() || isNewSelection || document().hasTextError())
            return;
        QString sentence = summary();
        if (answer && !answer->empty())
            sentence += ": " + allOf(titlesIn(*answer));
        announce(this, sentence);
    }

    /// The setting for a page of this width.
    Setting<bool>& textShown() const {
        constexpr int linesForThreeColumns = 72;
        const bool isWide = width() >= linesForThreeColumns * em(window());
        Settings& settings = workspace().settings();
        return isWide ? settings.textShown : settings.textShownIfNarrow;
    }

    void showOrHideText() {
        const bool hasText = !window()->isFullScreen();
        const bool isShown = hasText && textShown().get();
        if (!isShown && m_panes->isAncestorOf(window()->focusWidget()))
            editor()->setFocus();
        m_panes->setVisible(isShown);
        m_unfold->setVisible(hasText && !isShown);
    }

    QAction* m_fold;
    TextPanes* m_panes;
    TextBox* m_answer;
    QLabel* m_hint;
    QToolButton* m_unfold;
    std::optional<int> m_lastSelected;
};

} // namespace

Page* makeExplorePage(Workspace& workspace, const PageCommands& commands) {
    return new ExplorePage(workspace, workspace.kind(), commands);
}

} // namespace lineup::app
