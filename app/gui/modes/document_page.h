#pragma once

#include "gui/modes/page.h"

namespace lineup::app {

/// A page on which the user edits a document, and selects a candidate to see the proof.
class DocumentPage : public Page {
public:
    std::optional<Puzzle> puzzle() const override { return m_document.puzzle(); }
    bool isAnswerOpen() const override { return puzzle().has_value(); }
    Editor* editor() const override { return m_editor; }
    Document* document() const override { return &m_document; }

protected:
    explicit DocumentPage(Document& document);

    Kind kind() const { return m_document.kind(); }
    /// Lays the page out, with the commands for editing beside the question.
    void arrangeForEditing(const PageActions& actions, QWidget* underLineup);

    /// Shows a row for each candidate, and the proof of the selected one.
    void showRows(const std::function<CandidateRow(int candidate)>& rowFor, const QString& advice = {});

    /// The document has changed.
    virtual void follow() = 0;
    /// A row was clicked; `again` if it was selected already.
    virtual void choose(int candidate, bool again);

private:
    void showProof();

    Document& m_document;
    Editor* m_editor;
};

} // namespace lineup::app
