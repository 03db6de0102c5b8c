#include "gui/modes/practice/practice_page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"
#include "gui/widgets/text_box.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

using Phase = Session::Phase;

PracticePage::PracticePage(Workspace& workspace, const PageActions& actions)
    : m_workspace(workspace), m_summary(TextBox::readOnly("summary", Text::tr("Summary"))),
      m_tally(quietLabel("tally")),
      m_check(makeAction(this, "check", Text::tr("Check"),
                         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter})),
      m_hint(makeAction(this, "hint", Text::tr("Hint"), {Qt::CTRL | Qt::Key_I})),
      m_giveUp(makeAction(this, "giveUp", Text::tr("Give up"))),
      m_next(makeAction(this, "next", Text::tr("Next"), {Qt::CTRL | Qt::Key_Right})),
      m_leave(makeAction(this, "leavePractice", Text::tr("End this list"))) {
    setObjectName("practicePage");
    for (Editor* editor : m_editors)
        m_pictures->addWidget(editor);
    m_summary->setFont(scaled(font(), 1.1));
    m_pictures->addWidget(m_summary);
    arrange(m_pictures, {actions.flip, actions.rules}, makeControls());
    addActions({m_check, m_hint, m_next});

    connect(m_check, &QAction::triggered, this, [this] { play(&Session::check); });
    connect(m_hint, &QAction::triggered, this, [this] { play(&Session::hint); });
    connect(m_giveUp, &QAction::triggered, this, [this] { play(&Session::giveUp); });
    connect(m_next, &QAction::triggered, this, [this] { play(&Session::next); });
    connect(m_leave, &QAction::triggered, &m_workspace, &Workspace::endPractice);
    connect(m_level, &QComboBox::activated, this,
            [this](int row) { m_workspace.play(&Session::redeal, session().kind(), allLevels.at(row)); });
    connect(&workspace, &Workspace::placeChanged, this, &PracticePage::refresh);
    connect(lineup(), &LineupView::chosen, this, &PracticePage::choose);
    connect(lineup(), &LineupView::selectedChanged, this, &PracticePage::showProof);
    refresh();
}

QWidget* PracticePage::makeControls() {
    m_level->setObjectName("level");
    m_level->setAccessibleName(Text::tr("Level"));
    for (const Level level : allLevels)
        m_level->addItem(nameOf(level));

    return holding(column({row({m_level, {m_tally, 1}, m_leave}),
                           row({m_hint, m_giveUp, {}, primaryButtonFor(m_check), m_next})}));
}

bool PracticePage::isAnswerOpen() const {
    return session().phase() == Phase::Checked || session().phase() == Phase::GivenUp;
}

void PracticePage::setFlipped(bool flipped) {
    for (Editor* editor : m_editors)
        editor->setFlipped(flipped);
}

void PracticePage::play(void (Session::*move)()) {
    m_workspace.play(move);
    announce(this, verdict() + ". " + editor()->caption());
}

void PracticePage::choose(int candidate) {
    if (session().phase() != Phase::Asking)
        return;
    m_workspace.play(&Session::toggle, candidate);
    const QStringList ticked = titlesIn(session().ticks());
    announce(this,
             ticked.isEmpty() ? Text::tr("Nobody is ticked") : Text::tr("Ticked: %1").arg(allOf(ticked)));
}

CandidateRow PracticePage::rowFor(int candidate) const {
    const bool known = isAnswerOpen() || session().givenAway().contains(candidate);
    CandidateRow row = known ? CandidateRow::judged(session().puzzle(), candidate, session().answer())
                             : CandidateRow::blank(session().kind(), candidate);
    if (session().phase() == Phase::Checked)
        row = CandidateRow::graded(session().puzzle(), candidate, session().answer(), session().ticks());
    row.ticked = session().ticks().contains(candidate);
    return row;
}

QString PracticePage::verdict() const {
    switch (session().phase()) {
    case Phase::Asking: return Text::tr("Tick all that fit");
    case Phase::GivenUp: return headline(session().puzzle(), session().answer());
    case Phase::Finished: return Text::tr("Finished");
    case Phase::Checked: break;
    }
    const int count = session().mistakes().size();
    return count == 0 ? Text::tr("Right!") : Text::tr("%n mistake(s)", nullptr, count);
}

void PracticePage::refresh() {
    if (m_workspace.mode() != Mode::Practice)
        return;
    const Phase phase = session().phase();
    QList<CandidateRow> rows;
    for (const int candidate :
         phase == Phase::Finished ? Answer(session().kind()) : Answer::everyone(session().kind()))
        rows << rowFor(candidate);
    lineup()->setRows(rows);
    // Once the answer is open, the first mistake comes up with its proof.
    const Answer mistakes = session().mistakes();
    lineup()->select(isAnswerOpen() && !mistakes.empty() ? std::optional(*mistakes.begin()) : std::nullopt);
    m_level->setCurrentText(nameOf(session().level()));
    m_leave->setVisible(!session().list().isEmpty());
    m_level->setVisible(session().list().isEmpty());
    for (QAction* action : {m_check, m_hint, m_giveUp})
        action->setEnabled(phase == Phase::Asking);
    m_next->setEnabled(phase != Phase::Finished);

    QString tally = Text::tr("Right: %1 of %2").arg(session().rightCount()).arg(session().playedCount());
    if (const auto count = session().list().size(); count > 0)
        tally.prepend(Text::tr("Puzzle %1 of %2").arg(session().position() + 1).arg(count) + ". ");
    m_tally->setText(tally);
    setHeadline(verdict());
    setQuestion(wordsFor(session().kind()).question);
    m_pictures->setCurrentWidget(editor());
    showProof();
    if (phase == Phase::Finished)
        showSummary();
    emit stateChanged();
}

void PracticePage::showProof() {
    const auto hinted = session().hinted();
    editor()->setAdvice(isAnswerOpen() ? Text::tr("Click a name to see why.")
                                       : Text::tr("Tick all that fit, perhaps nobody, and press Check."));
    if (isAnswerOpen())
        editor()->present(puzzle(), lineup()->selected());
    else
        editor()->present(puzzle(), hinted, hinted && !session().givenAway().contains(*hinted));
}

void PracticePage::showSummary() {
    QStringList lines{session().misses().isEmpty() ? Text::tr("You missed nothing. Well done!")
                                                   : Text::tr("Worth another look:")};
    for (const auto& [title, mistakes] : session().misses())
        lines << title + "\n    " +
                     (mistakes ? Text::tr("Mistakes: %1").arg(allOf(titlesIn(*mistakes)))
                               : Text::tr("Not answered"));
    setQuestion(Text::tr("Right: %1 of %2").arg(session().rightCount()).arg(session().playedCount()));
    m_summary->setPlainText(lines.join("\n\n"));
    m_pictures->setCurrentWidget(m_summary);
    m_summary->setFocus();
}

} // namespace lineup::app
