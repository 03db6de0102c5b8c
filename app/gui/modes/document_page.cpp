#include "gui/modes/document_page.h"

#include "gui/editors/editor_factory.h"
#include "gui/modes/lineup_links.h"
#include "gui/widgets/accessibility.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <QGraphicsOpacityEffect>

namespace lineup::app {
namespace {

void setFaded(QWidget* widget, bool isFaded) {
    constexpr qreal fadedOpacity = 0.3;
    if (!isFaded) {
        widget->setGraphicsEffect(nullptr);
        return;
    }
    auto* fade = new QGraphicsOpacityEffect;
    fade->setOpacity(fadedOpacity);
    widget->setGraphicsEffect(fade);
}

} // namespace

DocumentPage::DocumentPage(Workspace& workspace, Document& document, const PageCommands& commands)
    : Page(workspace), m_document(document), m_editor(makeEditor(document.kind(), Access::Editable)) {
    setQuestion(wordsFor(kind()).question);
    connect(m_editor, &Editor::edited, &document, &Document::edit);
    connect(m_editor, &Editor::dragPreviewChanged, &document,
            [&document](const Draft& preview) { document.setDragPreview(preview.puzzle); });
    linkLineupToEditor(*lineup(), *m_editor, workspace);
    // These run after the model has changed the selection, and so after the caption is up to date.
    const auto announceCaption = [this] { announce(this, m_editor->caption()); };
    connect(lineup(), &LineupView::activated, this, announceCaption);
    connect(lineup(), &LineupView::selectionRequested, this, announceCaption);
    arrange(m_editor, {commands.undo, commands.redo, commands.clear, commands.flip, commands.rules});
}

CandidateRow DocumentPage::rowFor(int candidate) const {
    const std::optional<Puzzle> puzzle = shownPuzzle();
    if (puzzle && workspace().selection().isRevealed(candidate))
        return CandidateRow::judged(*puzzle, candidate, solve(*puzzle));
    CandidateRow row = CandidateRow::blank(kind(), candidate);
    row.mark = puzzle ? CandidateRow::Mark::Hidden : CandidateRow::Mark::None;
    return row;
}

QString DocumentPage::summary() const {
    const std::optional<Puzzle> puzzle = shownPuzzle();
    if (m_document.hasTextError())
        return Text::tr("Out of date: the input has an error");
    if (!puzzle)
        return Text::tr("No path yet");
    return workspace().selection().isAnswerRevealed() ? headline(*puzzle, solve(*puzzle))
                                                      : Text::tr("Who fits?");
}

std::optional<Answer> DocumentPage::showAnswer(TextBox& box) const {
    const std::optional<Puzzle> puzzle = shownPuzzle();
    if (!puzzle || !workspace().selection().isAnswerRevealed() || m_document.hasTextError()) {
        box.showText({}, answerPlaceholder());
        return std::nullopt;
    }
    const Answer answer = solve(*puzzle);
    box.showText(judgeText(answer).trimmed(), answerPlaceholder());
    return answer;
}

QString DocumentPage::answerPlaceholder() const {
    if (!shownPuzzle())
        return Text::tr("(empty)");
    if (m_document.hasTextError())
        return Text::tr("(none until the text is right)");
    return workspace().selection().isAnswerRevealed() ? Text::tr("(empty)") : Text::tr("(hidden)");
}

void DocumentPage::showPicture() {
    setFaded(m_editor, m_document.hasTextError());
    setFaded(lineup(), m_document.hasTextError());
    const std::optional<Puzzle> puzzle = shownPuzzle();
    const QString howToEdit = puzzle ? wordsFor(kind()).howToEdit
                                     : Text::tr("Click where the path starts, or drag its first move.");
    std::optional<int> candidate = workspace().selection().selected();
    if (candidate && !workspace().selection().isRevealed(*candidate))
        candidate.reset();
    m_editor->present({.puzzle = puzzle,
                       .advice = howToEdit,
                       .flipped = workspace().settings().flipped.get(),
                       .candidate = candidate});
}

} // namespace lineup::app
