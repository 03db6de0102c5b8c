#include "gui/modes/document_page.h"

#include "gui/widgets/accessibility.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {

DocumentPage::DocumentPage(Workspace& workspace, Document& document)
    : Page(workspace), m_document(document), m_editor(makeEditor(document.kind(), false)) {
    setQuestion(wordsFor(kind()).question);
    connect(m_editor, &Editor::edited, &document, &Document::edit);
    connect(m_editor, &Editor::dragPreviewChanged, &document,
            [&document](const Draft& preview) { document.setDragPreview(preview.puzzle); });
    // These run after the model has changed the selection, and so after the caption is up to date.
    const auto announceCaption = [this] { announce(this, m_editor->caption()); };
    connect(lineup(), &LineupView::activated, this, announceCaption);
    connect(lineup(), &LineupView::selectionRequested, this, announceCaption);
}

void DocumentPage::arrangeForEditing(const PageCommands& commands) {
    arrange(m_editor, {commands.undo, commands.redo, commands.clear, commands.flip, commands.rules});
}

void DocumentPage::showPicture(const QString& advice) {
    const std::optional<Puzzle> puzzle = shownPuzzle();
    const QString howToEdit = puzzle ? wordsFor(kind()).howToEdit
                                     : Text::tr("Click where the path starts, or drag its first move.");
    const std::optional<int> selected = workspace().selected();
    m_editor->setAdvice(advice.isEmpty() ? howToEdit : advice);
    m_editor->setFlipped(workspace().settings().flipped.get());
    m_editor->present(puzzle, selected && workspace().isRevealed(*selected) ? selected : std::nullopt);
}

} // namespace lineup::app
