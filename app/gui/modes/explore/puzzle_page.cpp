#include "gui/modes/explore/puzzle_page.h"

#include "gui/widgets/accessibility.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

PuzzlePage::PuzzlePage(Document& document, const PageActions& actions)
    : DocumentPage(document),
      m_panes(new TextPanes(document, {actions.showText, actions.importFiles, actions.exportPuzzle,
                                       actions.copyPuzzle, actions.copyAnswer})) {
    setObjectName(toQString(name(kind())));
    arrangeForEditing(actions, m_panes);
    connect(editor(), &Editor::lookAheadChanged, this, &PuzzlePage::showForecast);
    refresh();
}

bool PuzzlePage::isAnswerOpen() const {
    return puzzle() && (!m_revealed || m_revealed->size() == candidateCount(kind()));
}

void PuzzlePage::setProjected(bool projected) {
    Page::setProjected(projected);
    m_panes->setVisible(!projected);
}

void PuzzlePage::setAnswersHidden(bool hidden) {
    if (hidden == m_revealed.has_value())
        return;
    m_revealed = hidden ? std::optional(Answer(kind())) : std::nullopt;
    refresh();
}

void PuzzlePage::choose(int candidate, bool again) {
    if (isRevealed(candidate)) {
        DocumentPage::choose(candidate, again);
    } else {
        m_revealed->insert(candidate);
        refresh();
    }
}

void PuzzlePage::follow() {
    if (m_revealed)
        m_revealed = Answer(kind());
    refresh();
}

void PuzzlePage::refresh() {
    const std::optional<Puzzle>& current = document()->puzzle();
    m_answer = current ? solve(*current) : Answer(kind());
    showRows([&](int candidate) {
        if (current && isRevealed(candidate))
            return CandidateRow::judged(*current, candidate, m_answer);
        CandidateRow row = CandidateRow::blank(kind(), candidate);
        if (current)
            row.mark = CandidateRow::Mark::Hidden;
        return row;
    });

    QString summary = current ? Text::tr("Who fits? Click a name to find out") : Text::tr("No path yet");
    QString news = summary;
    if (PuzzlePage::isAnswerOpen()) {
        summary = headline(*current, m_answer);
        news = m_answer.empty() ? summary : summary + ": " + allOf(titlesIn(m_answer));
        m_panes->showAnswer(m_answer, Text::tr("(empty)"));
    } else {
        m_panes->showAnswer(std::nullopt, current ? Text::tr("(hidden)") : QString());
    }
    setHeadline(summary);
    showForecast();
    if (isVisible() && !document()->reading().error)
        announce(this, news);
    emit stateChanged();
}

void PuzzlePage::showForecast() {
    const auto next = m_revealed ? std::nullopt : editor()->lookAhead();
    lineup()->setForecast(next && puzzle() ? solve(*next) ^ m_answer : Answer(kind()));
}

} // namespace lineup::app
