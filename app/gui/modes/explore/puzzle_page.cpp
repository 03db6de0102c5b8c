#include "gui/modes/explore/puzzle_page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

PuzzlePage::PuzzlePage(Document& document, const PageActions& actions)
    : m_document(document), m_editor(makeEditor(document.kind(), false)),
      m_panes(new TextPanes(document, {actions.showText, actions.importFiles, actions.exportPuzzle,
                                       actions.copyPuzzle, actions.copyAnswer})) {
    setObjectName(toQString(name(document.kind())));
    setQuestion(wordsFor(document.kind()).question);
    arrange(m_editor, {actions.undo, actions.redo, actions.clear, actions.flip, actions.rules}, m_panes);

    lineup()->setToolTip(Text::tr("Click a name to see why."));
    connect(m_editor, &Editor::edited, &document, &Document::edit);
    connect(m_editor, &Editor::previewed, &document, &Document::preview);
    connect(m_editor, &Editor::lookAheadChanged, this, &PuzzlePage::showForecast);
    connect(&document, &Document::changed, this, &PuzzlePage::followDocument);
    connect(lineup(), &LineupView::chosen, this, &PuzzlePage::choose);
    connect(lineup(), &LineupView::selectedChanged, this, [this] {
        showProof();
        announce(this, m_editor->caption());
    });
    followDocument();
}

bool PuzzlePage::isAnswerOpen() const {
    return puzzle() && (!m_revealed || m_revealed->size() == candidateCount(m_document.kind()));
}

void PuzzlePage::setProjected(bool projected) {
    Page::setProjected(projected);
    m_panes->setVisible(!projected);
}

void PuzzlePage::setAnswersHidden(bool hidden) {
    if (hidden == m_revealed.has_value())
        return;
    m_revealed = hidden ? std::optional(Answer(m_document.kind())) : std::nullopt;
    refresh();
}

void PuzzlePage::choose(int candidate, bool again) {
    if (!isRevealed(candidate)) {
        m_revealed->insert(candidate);
        refresh();
    } else if (again) {
        select(std::nullopt);
    }
}

void PuzzlePage::followDocument() {
    if (m_revealed)
        m_revealed = Answer(m_document.kind());
    refresh();
}

void PuzzlePage::refresh() {
    const Kind kind = m_document.kind();
    const std::optional<Puzzle>& current = m_document.puzzle();
    m_answer = current ? solve(*current) : Answer(kind);
    QList<CandidateRow> rows;
    for (const int candidate : Answer::everyone(kind)) {
        rows << (current && isRevealed(candidate) ? CandidateRow::judged(*current, candidate, m_answer)
                                                  : CandidateRow::blank(kind, candidate));
        if (current && !isRevealed(candidate))
            rows.back().mark = CandidateRow::Mark::Hidden;
    }
    lineup()->setRows(rows);

    QString summary = current ? Text::tr("Who fits? Click a name to find out") : Text::tr("No path yet");
    QString news = summary;
    if (isAnswerOpen()) {
        summary = headline(*current, m_answer);
        news = m_answer.empty() ? summary : summary + ": " + allOf(titlesIn(m_answer));
        m_panes->showAnswer(m_answer, Text::tr("(empty)"));
    } else {
        m_panes->showAnswer(std::nullopt, current ? Text::tr("(hidden)") : QString());
    }
    setHeadline(summary);
    showProof();
    showForecast();
    if (isVisible() && !m_document.reading().error)
        announce(this, news);
    emit stateChanged();
}

void PuzzlePage::showProof() {
    const auto candidate = lineup()->selected();
    m_editor->setAdvice(m_document.puzzle() ? wordsFor(m_document.kind()).howToEdit
                                            : Text::tr("Click the square where the path starts."));
    m_editor->present(m_document.puzzle(), candidate && isRevealed(*candidate) ? candidate : std::nullopt);
}

void PuzzlePage::showForecast() {
    const auto next = m_revealed ? std::nullopt : m_editor->lookAhead();
    lineup()->setForecast(next && puzzle() ? solve(*next) ^ m_answer : Answer(m_document.kind()));
}

} // namespace lineup::app
