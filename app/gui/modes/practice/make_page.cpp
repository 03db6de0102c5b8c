#include "gui/modes/practice/make_page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {
namespace {

QString taskFor(const Answer& goal) {
    constexpr int maxNamed = 3;
    if (goal.empty())
        return Text::tr("Make one that nobody fits");
    if (goal == Answer::everyone(goal.kind()))
        return Text::tr("Make one that everybody fits");
    return wordsFor(goal.kind())
        .makeOne.arg(goal.size() > maxNamed ? Text::tr("these %n", nullptr, goal.size())
                                            : namedTogether(goal));
}

} // namespace

MakePage::MakePage(Workspace& workspace, Kind kind, const PageCommands& commands)
    : DocumentPage(workspace, workspace.trainer().attempt(kind), commands), m_trainer(workspace.trainer()),
      m_bar(new PracticeBar(m_trainer)), m_galleryHeading(headingLabel("galleryHeading")),
      m_gallery(new Gallery("gallery", Text::tr("All lineups"), 3)) {
    const auto isWorking = [this] { return !m_trainer.isBrowsingGoals() && !isGoalMet(); };
    const auto isDone = [this] { return !m_trainer.isBrowsingGoals() && isGoalMet(); };
    QAction* hint = addCommand(this, "hint", Text::tr("Hint"),
                               [this, &workspace] { workspace.select(*mismatches().begin()); })
                        ->withKeys("Ctrl+I")
                        ->visibleIf(isWorking)
                        ->enabledIf([this] { return shownPuzzle() && !mismatches().empty(); });
    const auto nextGoal = [this, &workspace] {
        const Workspace::Change change(workspace);
        workspace.select(std::nullopt);
        m_trainer.nextGoal();
    };
    QAction* skip =
        addCommand(this, "skip", Text::tr("Skip"), nextGoal)->withKeys("Ctrl+Right")->visibleIf(isWorking);
    QAction* next =
        addCommand(this, "next", Text::tr("Next"), nextGoal)->withKeys("Ctrl+Right")->visibleIf(isDone);
    QAction* all = addCommand(this, "allLineups", Text::tr("All lineups"), [this] {
        m_trainer.setBrowsingGoals(true);
        takeFocus();
    });
    QAction* back =
        addCommand(this, "closeGallery", Text::tr("Back"), [this] { m_trainer.setBrowsingGoals(false); });
    connect(hint, &QAction::triggered, this, [this] { announce(this, editor()->caption()); });
    connect(m_gallery, &Gallery::chosen, this,
            [this, kind](int index) { m_trainer.setGoal(goals(kind).at(index).answer); });

    underLineup()->addWidget(widgetWith(row({all, {}, hint, skip, primaryButtonFor(next)})));
    outerLayout()->insertWidget(0, m_bar);
    m_galleryView->setLayout(column({row({{m_galleryHeading, 1}, back}), {m_gallery, 1}}));
    m_galleryView->setFocusProxy(m_gallery);
    m_galleryView->hide();
}

Answer MakePage::mismatches() const {
    const std::optional<Puzzle> current = shownPuzzle();
    return (current ? solve(*current) : Answer(kind())) ^ m_trainer.goal(kind()).answer;
}

CandidateRow MakePage::gradedRow(int candidate, const Answer& wrong) const {
    const Answer& goal = m_trainer.goal(kind()).answer;
    CandidateRow row = rowFor(candidate);
    if (goal.contains(candidate))
        row.grade = wrong.contains(candidate) ? CandidateRow::Grade::ShouldFit : CandidateRow::Grade::Made;
    else if (wrong.contains(candidate))
        row.grade = CandidateRow::Grade::ShouldNotFit;
    return row;
}

QString MakePage::advice() const {
    const auto minimumSize = m_trainer.goal(kind()).minimumSize;
    if (!isGoalMet())
        return document().puzzle() && sizeOf(*document().puzzle()) == 0 && mismatches().empty()
                   ? Text::tr("An empty board does not count. Light a square.")
                   : QString();
    if (!minimumSize)
        return Text::tr("You found it!");
    return sizeOf(*document().puzzle()) == minimumSize
               ? Text::tr("You found it, and no smaller puzzle works!")
               : Text::tr("You found it! A smaller puzzle works too. Can you find it?");
}

void MakePage::fillGallery() {
    QList<Gallery::Tile> tiles;
    for (const auto& [answer, minimumSize] : goals(kind())) {
        Gallery::Tile tile{std::nullopt, answer.empty() ? Text::tr("nobody") : titlesIn(answer).join(", ")};
        if (const auto made = kindProgress().made.find(answer); made != kindProgress().made.end()) {
            tile.puzzle = made->second;
            tile.verdict = minimumSize && sizeOf(made->second) == minimumSize ? Text::tr("★ The fewest")
                                                                              : Text::tr("Found");
        }
        tiles << tile;
    }
    m_gallery->setTiles(tiles);
}

void MakePage::refresh() {
    const Answer wrong = mismatches();
    showRows(kind(), [&](int candidate) { return gradedRow(candidate, wrong); });
    showPicture(advice());
    setQuestion(taskFor(m_trainer.goal(kind()).answer));
    const QString count =
        Text::tr("Found %1 of %2").arg(kindProgress().made.size()).arg(goals(kind()).size());
    setHeadline(count);
    m_galleryHeading->setText(count);
    m_bar->refresh();
    refreshCommands(this);
    if (m_trainer.isBrowsingGoals())
        fillGallery();
    showInstead(m_trainer.isBrowsingGoals() ? m_galleryView : nullptr);
    announceIfNew(isGoalMet() ? advice() : QString());
}

} // namespace lineup::app
