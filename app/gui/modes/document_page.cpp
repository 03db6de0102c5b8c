#include "gui/modes/document_page.h"

#include "gui/widgets/accessibility.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {

DocumentPage::DocumentPage(Document& document)
    : m_document(document), m_editor(makeEditor(document.kind(), false)) {
    setQuestion(wordsFor(kind()).question);
    lineup()->setToolTip(Text::tr("Click a name to see why."));
    connect(m_editor, &Editor::edited, &document, &Document::edit);
    connect(m_editor, &Editor::previewed, &document, &Document::preview);
    connect(&document, &Document::changed, this, &DocumentPage::follow);
    connect(lineup(), &LineupView::chosen, this, &DocumentPage::choose);
    connect(lineup(), &LineupView::selectedChanged, this, [this] {
        showProof();
        announce(this, m_editor->caption());
    });
}

void DocumentPage::arrangeForEditing(const PageActions& actions, QWidget* underLineup) {
    arrange(m_editor, {actions.undo, actions.redo, actions.clear, actions.flip, actions.rules}, underLineup);
}

void DocumentPage::showRows(const std::function<CandidateRow(int)>& rowFor, const QString& advice) {
    QList<CandidateRow> rows;
    for (const int candidate : Answer::everyone(kind()))
        rows << rowFor(candidate);
    lineup()->setRows(rows);
    if (!advice.isEmpty())
        m_editor->setAdvice(advice);
    else
        m_editor->setAdvice(m_document.puzzle() ? wordsFor(kind()).howToEdit
                                                : Text::tr("Click the square where the path starts."));
    showProof();
}

void DocumentPage::choose(int, bool again) {
    if (again)
        lineup()->select(std::nullopt);
}

void DocumentPage::showProof() {
    const auto candidate = lineup()->selected();
    const bool hidden = candidate && lineup()->rows().at(*candidate).mark == CandidateRow::Mark::Hidden;
    m_editor->present(m_document.puzzle(), hidden ? std::nullopt : candidate);
}

} // namespace lineup::app
