#pragma once

#include "gui/modes/document_page.h"
#include "gui/panes/text_panes.h"

namespace lineup::app {

/// Explore: one tab's picture, lineup and text.
class ExplorePage : public DocumentPage {
public:
    ExplorePage(Workspace& workspace, Kind kind, const PageCommands& commands);

    void refresh() override;
    void setFullScreen(bool fullScreen) override;

    PuzzleTextEdit* puzzleText() const { return m_panes->puzzleText(); }

private:
    void markChangingVerdicts();

    TextPanes* m_panes;
    std::optional<int> m_lastSelected;
};

} // namespace lineup::app
