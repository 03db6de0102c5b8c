#include "gui/modes/practice/summary_view.h"

#include "gui/drawing/icons.h"
#include "gui/model/results_file.h"
#include "gui/model/round_words.h"
#include "gui/modes/practice/pupil_dialogs.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/wrapping_row.h"
#include "presentation/kinds.h"

namespace lineup::app {
namespace {

constexpr int maxRoundStars = 3;

/// A star for each 30% of the round that is right.
int starsFor(const Round& round) {
    constexpr int percentPerStar = 30;
    const int percentRight = 100 * round.rightCount() / static_cast<int>(round.tasks.size());
    return percentRight / percentPerStar;
}

} // namespace

SummaryView::SummaryView(Trainer& trainer, Roster& roster, Exporter& exporter, QWidget* parent)
    : QWidget(parent), m_trainer(trainer), m_roster(roster), m_exporter(exporter),
      m_gallery(
          new Gallery("summary", Text::tr("Summary"), [this](int position) { m_trainer.goTo(position); })) {
    const auto isUsualRound = [this] { return !m_trainer.isOnHomeworkOrRetry(); };

    Command* retry =
        addCommand(this, "retry", Text::tr("Retry my mistakes"), [this] { m_trainer.retryMistakes(); });
    retry->visibleIf([this] { return !m_trainer.round().tasksToRetry().isEmpty(); });
    Command* disown = addCommand(this, "disownInSummary", Text::tr("Somebody else answered here…"),
                                 [this] { askToDisownAnswers(m_trainer, window()); });
    disown->visibleIf(
        [this] { return m_trainer.isOnHomework() && !m_trainer.round().tasksToRetry().isEmpty(); });
    Command* copy = addCommand(this, "copyResults", Text::tr("Copy results"), [this] { copyResults(); });
    copy->visibleIf([this] { return !m_trainer.isOnRetry(); });
    // The results of homework are saved by "Hand in", in the bar.
    Command* save =
        addCommand(this, "saveResults", Text::tr("Save results…"), [this] { savePracticeResults(); });
    save->visibleIf(isUsualRound);
    Command* newRound = addCommand(this, "newRound", Text::tr("New round"), [this] { m_trainer.newRound(); });
    newRound->visibleIf(isUsualRound);
    Command* nextLevel = addCommand(this, "nextLevel", Text::tr("Next level"),
                                    [this] { m_trainer.setLevel(m_trainer.earnedLevel().value()); });
    nextLevel->visibleIf([this] { return m_trainer.earnedLevel().has_value(); });

    auto* buttons = new WrappingRow(row({retry, copy, save, spacer}),
                                    row({spacer, disown, newRound, primaryButtonFor(nextLevel)}));
    setLayout(column({m_score, {m_gallery, 1}, buttons}));
    setFocusProxy(m_gallery);
    hide();
}

void SummaryView::refresh() {
    const Round& round = m_trainer.round();
    const int stars = starsFor(round);
    const QString starSigns = QString(stars, u'★') + QString(maxRoundStars - stars, u'☆');
    m_score->setOutcome(stars > 0 ? Tone::Good : Tone::Plain, {scoreOf(round) + "   " + starSigns, advice()});
    fillGallery();
    refreshCommands(this);
}

void SummaryView::fillGallery() {
    constexpr int maxTitleLength = 60;
    m_gallery->clear();
    for (const Task& task : m_trainer.round().tasks) {
        const QString title = task.entry->title.left(maxTitleLength);
        auto* tile = new QListWidgetItem(thumbnailOf(task.entry->puzzle, task.isRight()), title, m_gallery);
        tile->setData(Qt::AccessibleTextRole, title + ", " + outcomeOf(task));
    }
}

QString SummaryView::advice() const {
    if (m_trainer.mustHandInAfterRetry())
        return Text::tr("Press “Hand in”, and give the file to your teacher.");
    if (m_trainer.isOnRetry())
        return Text::tr("A second try does not change your results.");
    if (m_trainer.isOnHomework() && m_trainer.round().isHandedIn())
        return Text::tr("Handed in. All that is left is to give your results to your teacher.");
    if (m_trainer.isOnHomework() && m_trainer.round().doneAtHandIn)
        return Text::tr(
            "Your last answers are not handed in yet. Press “Hand in” again, and give the new file to your teacher.");
    if (m_trainer.isOnHomework())
        return Text::tr("Press “Hand in”, and give the file to your teacher.");
    if (const std::optional<Level> level = m_trainer.earnedLevel())
        return Text::tr("You have reached a new level: %1!").arg(nameOf(*level));
    return {};
}

void SummaryView::copyResults() {
    const QString status = Text::tr("Copied the results.");
    if (!m_trainer.isOnHomework()) {
        m_exporter.copyText(resultsText({m_trainer.round()}, m_roster.current()), status);
    } else if (requirePupilName(m_roster, window()) && m_trainer.isOnHomework()) {
        const QString text = resultsText(m_roster.attemptsToHandIn(), m_roster.current());
        m_trainer.noteHandedIn();
        m_exporter.copyText(text, status);
    }
}

void SummaryView::savePracticeResults() {
    const QString text = resultsText({m_trainer.round()}, m_roster.current());
    m_exporter.saveText(Text::tr("Save the results"), "results", text.toUtf8());
}

} // namespace lineup::app
