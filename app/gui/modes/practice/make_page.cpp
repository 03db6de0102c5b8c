#include "gui/modes/practice/make_page.h"

#include "gui/modes/practice/practice_bar.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/validate.h>

namespace lineup::app {
namespace {

QString taskFor(const Answer& goal) {
    constexpr int mostNamed = 3;
    if (goal.empty())
        return Text::tr("Make one that nobody fits");
    if (goal == Answer::everyone(goal.kind()))
        return Text::tr("Make one that everybody fits");
    return wordsFor(goal.kind())
        .makeOne.arg(goal.size() > mostNamed ? Text::tr("these %n", nullptr, goal.size())
                                             : namedTogether(goal));
}

} // namespace

MakePage::MakePage(Trainer& trainer, Kind kind, const PageActions& actions)
    : DocumentPage(trainer.sketch(kind)), m_trainer(trainer),
      m_hint(makeAction(this, "hint", Text::tr("Hint"), {Qt::CTRL | Qt::Key_I})),
      m_skip(makeAction(this, "skip", Text::tr("Skip"), {Qt::CTRL | Qt::Key_Right})),
      m_next(makeAction(this, "next", Text::tr("Next"), {Qt::CTRL | Qt::Key_Right})),
      m_galleryHeading(headingLabel("galleryHeading")),
      m_gallery(new Gallery("gallery", Text::tr("All lineups"), 3)) {
    QAction* all = makeAction(this, "allLineups", Text::tr("All lineups"));
    QAction* back = makeAction(this, "closeGallery", Text::tr("Back"));
    arrangeForEditing(actions, holding(row({all, {}, m_hint, m_skip, primaryButtonFor(m_next)})));
    frame()->insertWidget(0, new PracticeBar(trainer));
    m_galleryView->setLayout(column({row({{m_galleryHeading, 1}, back}), {m_gallery, 1}}));
    m_galleryView->setFocusProxy(m_gallery);
    m_galleryView->hide();
    addActions({m_hint, m_skip, m_next});

    connect(all, &QAction::triggered, this, &MakePage::showGallery);
    connect(back, &QAction::triggered, this, &MakePage::refresh);
    connect(m_gallery, &Gallery::chosen, this,
            [this, kind](int place) { m_trainer.setGoal(goals(kind).at(place).answer); });
    connect(m_hint, &QAction::triggered, this, [this] { lineup()->select(*amiss().begin()); });
    for (const QAction* action : {m_skip, m_next}) {
        connect(action, &QAction::triggered, this, [this] {
            lineup()->select(std::nullopt);
            m_trainer.nextGoal();
        });
    }
    connect(&trainer, &Trainer::changed, this, &MakePage::refresh);
    refresh();
}

Answer MakePage::amiss() const {
    const auto& current = document()->puzzle();
    return (current ? solve(*current) : Answer(kind())) ^ m_trainer.goal(kind()).answer;
}

bool MakePage::isMade() const {
    return document()->puzzle() && meetsConstraints(*document()->puzzle()) && amiss().empty();
}

CandidateRow MakePage::rowFor(int candidate, const Answer& wrong) const {
    const Answer& goal = m_trainer.goal(kind()).answer;
    const auto& current = document()->puzzle();
    CandidateRow row = current ? CandidateRow::judged(*current, candidate, wrong ^ goal)
                               : CandidateRow::blank(kind(), candidate);
    if (goal.contains(candidate))
        row.grade = wrong.contains(candidate) ? CandidateRow::Grade::ToBringIn : CandidateRow::Grade::Made;
    else if (wrong.contains(candidate))
        row.grade = CandidateRow::Grade::ToRuleOut;
    return row;
}

QString MakePage::advice() const {
    const auto fewest = m_trainer.goal(kind()).fewest;
    if (!isMade())
        return document()->puzzle() && sizeOf(*document()->puzzle()) == 0 && amiss().empty()
                   ? Text::tr("An empty board does not count. Light a square.")
                   : QString();
    if (!fewest)
        return Text::tr("You found it!");
    return sizeOf(*document()->puzzle()) == fewest
               ? Text::tr("You found it, and it cannot be done with less!")
               : Text::tr("You found it! It can be done with less: can you see how?");
}

void MakePage::showGallery() {
    QList<Gallery::Tile> tiles;
    for (const auto& [answer, fewest] : goals(kind())) {
        Gallery::Tile tile{std::nullopt, answer.empty() ? Text::tr("nobody") : titlesIn(answer).join(", ")};
        if (const auto made = course().made.find(answer); made != course().made.end()) {
            tile.puzzle = made->second;
            tile.verdict =
                fewest && sizeOf(made->second) == fewest ? Text::tr("★ The fewest") : Text::tr("Found");
        }
        tiles << tile;
    }
    m_gallery->setTiles(tiles);
    showInstead(m_galleryView);
    for (QAction* action : {m_hint, m_skip, m_next})
        action->setVisible(false);
    m_gallery->setFocus();
    emit stateChanged();
}

void MakePage::refresh() {
    const bool made = isMade();
    const QString count = Text::tr("Found %1 of %2").arg(course().made.size()).arg(goals(kind()).size());
    if (made)
        lineup()->select(std::nullopt);
    const Answer wrong = amiss();
    showRows([&](int candidate) { return rowFor(candidate, wrong); }, advice());
    setQuestion(taskFor(m_trainer.goal(kind()).answer));
    setHeadline(count);
    m_galleryHeading->setText(count);
    m_hint->setVisible(!made);
    m_hint->setEnabled(document()->puzzle() && !wrong.empty());
    m_skip->setVisible(!made);
    m_next->setVisible(made);
    showInstead(nullptr);
    if (made && isVisible())
        announce(this, advice());
    emit stateChanged();
}

} // namespace lineup::app
