#pragma once

#include "gui/modes/page.h"
#include "gui/widgets/text_box.h"

namespace lineup::app {

/// A page on which the user edits a document, and selects a candidate to see the proof.
class DocumentPage : public Page {
public:
    Editor* editor() const override { return m_editor; }

protected:
    DocumentPage(Workspace& workspace, Document& document, const PageCommands& commands);

    Document& document() const { return m_document; }
    Kind kind() const { return m_document.kind(); }
    /// During a drag, this is the drag's preview.
    std::optional<Puzzle> shownPuzzle() const { return m_document.shownDraft().puzzle; }

    /// The candidate's verdict on the puzzle, unless it is hidden.
    CandidateRow rowFor(int candidate) const;
    /// "3 of 5 fit", or why that cannot be said.
    QString summary() const;
    /// Puts the answer into the box and returns it, unless it is hidden or out of date.
    std::optional<Answer> showAnswer(TextBox& box) const;
    /// Shows the puzzle, with the proof of the selected candidate or else how to edit it as its caption.
    void showPicture();

private:
    /// What the answer's box says while it is empty.
    QString answerPlaceholder() const;

    Document& m_document;
    Editor* m_editor;
};

} // namespace lineup::app
