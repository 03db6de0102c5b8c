#pragma once

#include "gui/modes/document_page.h"
#include "gui/panes/text_panes.h"

namespace lineup::app {

/// Explore: one tab's picture, lineup and text.
class ExplorePage : public DocumentPage {
public:
    ExplorePage(Workspace& workspace, Kind kind, const PageCommands& commands);

    void refresh() override;

    PuzzleTextEdit* puzzleText() const { return m_panes->puzzleText(); }
    void toggleText() override { textShown().set(!textShown().get()); }
    void goToTextError() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The setting for a page of this width.
    Setting<bool>& textShown() const;
    void foldText();

    TextPanes* m_panes;
    TextBox* m_answer;
    QLabel* m_hint;
    QToolButton* m_unfold;
    std::optional<int> m_lastSelected;
};

} // namespace lineup::app
