#pragma once

#include "gui/panes/puzzle_text_edit.h"
#include "gui/widgets/banner.h"

namespace lineup::app {

struct TextCommands {
    QAction* importFiles;
    QAction* exportPuzzle;
    QAction* copyPuzzle;
    QAction* copyAnswer;
    QAction* fold;
};

/// A column with the puzzle's text, its error or notices, and the answer's text.
class TextPanes : public QWidget {
public:
    TextPanes(Document& document, const TextCommands& commands);

    PuzzleTextEdit* puzzleText() const { return m_puzzleText; }

    /// Shows the document, and its answer. `placeholder` is shown if the answer is missing or empty.
    void refresh(const std::optional<Answer>& answer, const QString& placeholder);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitToFont();
    void showErrorAndNotices();

    Document& m_document;
    PuzzleTextEdit* m_puzzleText;
    TextBox* m_answer;
    Banner* m_problem;
    QLabel* m_notice;
    QList<QLabel*> m_headings;
    QLayout* m_buttons = nullptr;
};

} // namespace lineup::app
