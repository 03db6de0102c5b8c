#pragma once

#include "gui/panes/puzzle_text_edit.h"
#include "gui/widgets/banner.h"

namespace lineup::app {

struct TextActions {
    QAction* unfold; ///< Checked while the boxes are shown.
    QAction* importFiles;
    QAction* exportPuzzle;
    QAction* copyPuzzle;
    QAction* copyAnswer;
};

/// The puzzle's text beside the answer, which fold away under their commands, and what is wrong with the
/// text.
class TextPanes : public QWidget {
public:
    TextPanes(Document& document, const TextActions& actions);

    PuzzleTextEdit* puzzleText() const { return m_puzzleText; }

    /// Shows the document's answer, or `placeholder` in its place.
    void showAnswer(const std::optional<Answer>& answer, const QString& placeholder);

private:
    void showReading();

    Document& m_document;
    PuzzleTextEdit* m_puzzleText;
    TextBox* m_answer;
    Banner* m_problem;
    QLabel* m_notice;
};

} // namespace lineup::app
