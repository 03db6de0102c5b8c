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
    void toggleText() { textShown().set(!textShown().get()); }
    /// Unfolds the text, and puts the cursor at its error.
    void goToTextError();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The setting for a page of this width.
    Setting<bool>& textShown() const;
    void foldText();
    void showVerdicts(const std::optional<Puzzle>& puzzle, const Answer& answer);

    TextPanes* m_panes;
    QLabel* m_hint;
    QToolButton* m_unfold;
    std::array<QWidget*, 2> m_veils;
    std::optional<int> m_lastSelected;
};

} // namespace lineup::app
