#pragma once

#include "gui/modes/page.h"
#include "gui/panes/text_panes.h"
#include "gui/workspace/workspace.h"

namespace lineup::app {

/// One tab: a document's picture, lineup and text, kept in step.
class PuzzlePage : public Page {
public:
    PuzzlePage(Document& document, const PageActions& actions);

    std::optional<Puzzle> puzzle() const override { return m_document.puzzle(); }
    bool isAnswerOpen() const override;
    Editor* editor() const override { return m_editor; }
    void setProjected(bool projected) override;

    PuzzleTextEdit* puzzleText() const { return m_panes->puzzleText(); }
    void select(std::optional<int> candidate) { lineup()->select(candidate); }
    /// Hides every verdict until its row is chosen. An edit hides them again.
    void setAnswersHidden(bool hidden);

private:
    bool isRevealed(int candidate) const { return !m_revealed || m_revealed->contains(candidate); }
    void choose(int candidate, bool again);
    void followDocument();
    void refresh();
    void showProof();
    void showForecast();

    Document& m_document;
    Editor* m_editor;
    TextPanes* m_panes;
    Answer m_answer{m_document.kind()};
    std::optional<Answer> m_revealed; ///< Set while answers are hidden.
};

} // namespace lineup::app
