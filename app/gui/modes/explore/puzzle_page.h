#pragma once

#include "gui/modes/document_page.h"
#include "gui/panes/text_panes.h"

namespace lineup::app {

/// Explore: a document's picture, lineup and text, kept in step.
class PuzzlePage : public DocumentPage {
public:
    PuzzlePage(Document& document, const PageActions& actions);

    bool isAnswerOpen() const override;
    void setProjected(bool projected) override;

    PuzzleTextEdit* puzzleText() const { return m_panes->puzzleText(); }
    /// Hides every verdict until its row is chosen. An edit hides them again.
    void setAnswersHidden(bool hidden);

    void hideAgain() { follow(); }

protected:
    void choose(int candidate, bool again) override;
    void follow() override;

private:
    bool isRevealed(int candidate) const { return !m_revealed || m_revealed->contains(candidate); }

    void refresh();
    void showForecast();

    TextPanes* m_panes;
    Answer m_answer{kind()};
    std::optional<Answer> m_revealed; ///< Set while answers are hidden.
};

} // namespace lineup::app
