#pragma once

#include "gui/panes/puzzle_text_edit.h"
#include "gui/widgets/banner.h"
#include "gui/widgets/scrolling_box.h"

#include <QBoxLayout>

namespace lineup::app {

/// A column with the puzzle's text and its error or notices, some buttons, and then boxes for answers.
class TextPanes : public ScrollingBox {
public:
    TextPanes(Document& document, QAction* besideHeading, const QList<QAction*>& buttons);

    TextBox* addBox(const char* name, const QString& heading, QAction* besideHeading = nullptr);
    void refresh();
    QSize sizeHint() const override;

private:
    void addHeading(const QString& text, QAction* beside);

    Document& m_document;
    PuzzleTextEdit* m_puzzleText;
    Banner* m_problem;
    QLabel* m_notice;
    QBoxLayout* m_buttons;
    QBoxLayout* m_column;
};

} // namespace lineup::app
