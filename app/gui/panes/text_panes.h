#pragma once

#include "gui/model/setting.h"
#include "gui/panes/puzzle_text_edit.h"
#include "gui/widgets/banner.h"

namespace lineup::app {

struct TextCommands {
    QAction* importFiles;
    QAction* exportPuzzle;
    QAction* copyPuzzle;
    QAction* copyAnswer;
};

/// The puzzle's text beside the answer's, with any error or notice below. The two boxes can be folded away.
class TextPanes : public QWidget {
public:
    TextPanes(Document& document, Setting<bool>& shown, const TextCommands& commands);

    PuzzleTextEdit* puzzleText() const { return m_puzzleText; }

    /// Shows the document, and its answer. `placeholder` is shown if the answer is missing or empty.
    void refresh(const std::optional<Answer>& answer, const QString& placeholder);

private:
    void showErrorAndNotices();

    Document& m_document;
    PuzzleTextEdit* m_puzzleText;
    TextBox* m_answer;
    Banner* m_problem;
    QLabel* m_notice;
};

} // namespace lineup::app
