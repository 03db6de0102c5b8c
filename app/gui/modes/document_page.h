#pragma once

#include "gui/modes/page.h"

namespace lineup::app {

/// A page on which the user edits a document, and selects a candidate to see the proof.
class DocumentPage : public Page {
public:
    Editor* editor() const override { return m_editor; }

protected:
    DocumentPage(Workspace& workspace, Document& document);

    Document& document() const { return m_document; }
    Kind kind() const { return m_document.kind(); }
    /// During a drag, this is the drag's preview.
    std::optional<Puzzle> shownPuzzle() const { return m_document.shownDraft().puzzle; }

    /// Lays the page out, with the commands for editing beside the question.
    void arrangeForEditing(const PageCommands& commands);

    /// Shows the puzzle, with the proof of the selected candidate or else `advice` as its caption.
    void showPicture(const QString& advice = {});

private:
    Document& m_document;
    Editor* m_editor;
};

} // namespace lineup::app
