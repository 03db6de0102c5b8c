#include "gui/drawing/icons.h"
#include "gui/modes/document_page.h"
#include "gui/modes/practice/gallery.h"
#include "gui/modes/practice/practice_bar.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "presentation/kinds.h"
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

/// Make one: the pupil edits a puzzle until exactly the named lineup fits.
class MakePage : public DocumentPage {
public:
    MakePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter)
        : DocumentPage(workspace, workspace.trainer().attempt(workspace.kind()), commands),
          m_trainer(workspace.trainer()), m_bar(new PracticeBar(m_trainer, exporter)) {
        const auto isWorking = [this] { return !m_trainer.isBrowsingGoals() && !isGoalMet(); };
        const auto isDone = [this] { return !m_trainer.isBrowsingGoals() && isGoalMet(); };
        const auto giveHint = [this, &workspace] {
            workspace.select(*mismatches().begin());
            announce(this, editor()->caption());
        };
        QAction* hint = addCommand(this, "hint", Text::tr("Hint"), giveHint)
                            ->withKeys("Ctrl+I")
                            ->visibleIf(isWorking)
                            ->enabledIf([this] { return shownPuzzle() && !mismatches().empty(); });
        const auto nextGoal = [this, &workspace] {
            const Workspace::Change change(workspace);
            workspace.select(std::nullopt);
            m_trainer.nextGoal();
        };
        QAction* skip = addCommand(this, "skip", Text::tr("Skip"), nextGoal)
                            ->oncePerPress("Ctrl+Right")
                            ->visibleIf(isWorking);
        QAction* next = addCommand(this, "next", Text::tr("Next"), nextGoal)
                            ->oncePerPress("Ctrl+Right")
                            ->visibleIf(isDone);
        QAction* all = addCommand(this, "allLineups", Text::tr("All lineups"), [this] {
            m_trainer.setBrowsingGoals(true);
            takeFocus();
        });
        QAction* back =
            addCommand(this, "closeGallery", Text::tr("Back"), [this] { m_trainer.setBrowsingGoals(false); });
        underLineup()->addWidget(widgetWith(row({all, {}, hint, skip, primaryButtonFor(next)})));
        outerLayout()->insertWidget(0, m_bar);
        m_galleryView->setLayout(column({{m_gallery, 1}, row({back, {}})}));
        m_galleryView->setFocusProxy(m_gallery);
        m_galleryView->hide();
    }

    void refresh() override {
        showRows(kind(), [this](int candidate) { return gradedRow(candidate); });
        showPicture();
        setQuestion(taskFor(m_trainer.goal(kind()).answer));
        m_band->setOutcome(isGoalMet() ? Tone::Good : Tone::Plain, outcome());
        m_bar->refresh();
        refreshCommands(this);
        if (m_trainer.isBrowsingGoals())
            fillGallery();
        showInstead(m_trainer.isBrowsingGoals() ? m_galleryView : nullptr);
        announceIfNew(isGoalMet() ? m_band->sentence() : QString());
    }

private:
    bool isGoalMet() const { return m_trainer.isGoalMet(kind()); }

    /// The candidates who fit but should not, and those who should but do not.
    Answer mismatches() const {
        return (shownPuzzle() ? solve(*shownPuzzle()) : Answer(kind())) ^ m_trainer.goal(kind()).answer;
    }

    CandidateRow gradedRow(int candidate) const {
        const bool isWrong = mismatches().contains(candidate);
        CandidateRow row = rowFor(candidate);
        if (m_trainer.goal(kind()).answer.contains(candidate))
            row.grade = isWrong ? CandidateRow::Grade::ShouldFit : CandidateRow::Grade::Made;
        else if (isWrong)
            row.grade = CandidateRow::Grade::ShouldNotFit;
        return row;
    }

    QStringList outcome() const {
        const std::optional<int> minimum = m_trainer.goal(kind()).minimumSize;
        if (!isGoalMet() && document().puzzle() == Puzzle(Highlights()) && mismatches().empty())
            return {Text::tr("Light a square"), Text::tr("An empty board does not count.")};
        if (!isGoalMet() || !minimum)
            return {isGoalMet() ? Text::tr("You found it!") : Text::tr("Not yet")};
        if (sizeOf(*document().puzzle()) == minimum)
            return {Text::tr("You found it, and no smaller puzzle works!") + " ★"};
        return {Text::tr("You found it!"), Text::tr("A smaller puzzle works too. Can you find it?")};
    }

    void fillGallery() {
        const std::map<Answer, Puzzle>& found = m_trainer.kindProgress().made;
        m_gallery->clear();
        for (const auto& [answer, minimumSize] : goals(kind())) {
            auto* tile = new QListWidgetItem(
                iconNamed("question"), answer.empty() ? Text::tr("nobody") : titlesIn(answer).join(", "),
                m_gallery);
            if (const auto made = found.find(answer); made != found.end()) {
                tile->setIcon(thumbnailOf(made->second, true));
                tile->setText(tile->text() +
                              (minimumSize && sizeOf(made->second) == minimumSize ? " ★" : " ✓"));
            }
        }
    }

    Trainer& m_trainer;
    PracticeBar* m_bar;
    Band* m_band = addBand();
    Gallery* m_gallery = new Gallery("gallery", Text::tr("All lineups"), [this](int index) {
        m_trainer.setGoal(goals(kind()).at(index).answer);
    });
    QWidget* m_galleryView = new QWidget(this);
};

} // namespace

Page* makeMakePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter) {
    return new MakePage(workspace, commands, exporter);
}

} // namespace lineup::app
