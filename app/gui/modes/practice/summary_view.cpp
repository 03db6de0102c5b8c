#include "gui/modes/practice/summary_view.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {
namespace {

QString outcomeOf(const Task& task) {
    if (task.state != Task::State::Checked)
        return Text::tr("Skipped");
    if (!task.isRight())
        return Text::tr("%n mistake(s)", nullptr, task.mistakes().size());
    return task.hints > 0 ? Text::tr("With hints") : Text::tr("Right");
}

QString resultLine(const Task& task) {
    QStringList parts{task.isRight() ? Text::tr("right") : Text::tr("skipped")};
    if (task.state == Task::State::Checked && !task.isRight()) {
        parts = QStringList{Text::tr("wrong")};
        if (const Answer missed = task.answer - task.ticks; !missed.empty())
            parts << Text::tr("missed: %1").arg(titlesIn(missed).join(", "));
        if (const Answer extra = task.ticks - task.answer; !extra.empty())
            parts << Text::tr("extra: %1").arg(titlesIn(extra).join(", "));
    }
    if (task.hints > 0)
        parts << Text::tr("%n hint(s)", nullptr, task.hints);
    return task.entry->title + " — " + parts.join("; ");
}

QString scoreOf(const Round& round) {
    QString score = Text::tr("Right: %1 of %2").arg(round.rightCount()).arg(round.tasks.size());
    if (const int aided = round.rightCount() - round.unaidedCount(); aided > 0)
        score = Text::tr("%1 (%2 with hints)").arg(score).arg(aided);
    return round.isRetry ? Text::tr("Second try. %1").arg(score) : score;
}

} // namespace

SummaryView::SummaryView(Trainer& trainer, Exporter& exporter, QWidget* parent)
    : QWidget(parent), m_trainer(trainer), m_score(headingLabel("score")),
      m_gallery(new Gallery("summary", Text::tr("Summary"), 1)) {
    constexpr int maxNameLength = 100;
    m_name->setObjectName("pupil");
    m_name->setAccessibleName(Text::tr("Your name"));
    m_name->setPlaceholderText(Text::tr("Your name"));
    m_name->setMaxLength(maxNameLength);
    m_name->setMinimumHeight(controlHeight(this));
    QAction* retry = addCommand(this, "retry", Text::tr("Retry my mistakes"), [this] {
                         m_trainer.retryMistakes();
                     })->visibleIf([this] { return !m_trainer.round().mistakes().isEmpty(); });
    QAction* again = addCommand(this, "newRound", Text::tr("New round"), [this] {
                         m_trainer.newRound(m_trainer.kindProgress().level);
                     })->visibleIf([this] { return !m_trainer.isOnList(); });
    m_promote = addCommand(this, "nextLevel", {}, [this] {
                    m_trainer.newRound(earnedLevel().value());
                })->visibleIf([this] { return earnedLevel().has_value(); });
    QAction* copy = addCommand(this, "copyResults", Text::tr("Copy results"), [this, &exporter] {
        exporter.copyText(results(), Text::tr("Copied the results."));
    });
    QAction* save = addCommand(this, "saveResults", Text::tr("Save results…"), [this, &exporter] {
        exporter.saveText(Text::tr("Save the results"), "results", results().toUtf8());
    });
    setLayout(column({row({{m_score, 1}, retry, again, primaryButtonFor(m_promote)}),
                      {m_gallery, 1},
                      row({{m_name, 1}, copy, save, {}})}));
    setFocusProxy(m_gallery);
    hide();

    connect(m_gallery, &Gallery::chosen, &trainer, &Trainer::review);
    connect(m_name, &QLineEdit::textEdited, &trainer, &Trainer::setName);
}

void SummaryView::refresh() {
    const Round& round = m_trainer.round();
    QList<Gallery::Tile> tiles;
    for (const Task& task : round.tasks)
        tiles << Gallery::Tile{task.entry->puzzle,
                               QString::number(tiles.size() + 1) + ". " + task.entry->title.left(200),
                               outcomeOf(task), task.isRight()};
    m_gallery->setTiles(tiles);
    m_score->setText(scoreOf(round));
    if (m_name->text() != m_trainer.progress().name)
        m_name->setText(m_trainer.progress().name);
    refreshCommands(this);
    m_promote->setText(Text::tr("Next level: %1").arg(nameOf(earnedLevel().value_or(Level::Hard)).toLower()));
}

std::optional<Level> SummaryView::earnedLevel() const {
    const auto next = std::ranges::find(allLevels, m_trainer.kindProgress().level) - allLevels.begin() + 1;
    const bool earned = !m_trainer.isOnList() && m_trainer.round().earnsPromotion();
    return earned && next < std::ssize(allLevels) ? std::optional(allLevels.at(next)) : std::nullopt;
}

QString SummaryView::results() const {
    const Round& round = m_trainer.round();
    QStringList lines{Text::tr("Name:") + ' ' + m_trainer.progress().name.trimmed(),
                      Text::tr("Date: %1").arg(round.finished.toString(Qt::ISODate)), scoreOf(round)};
    for (int number = 0; const Task& task : round.tasks)
        lines << QString::number(++number) + ". " + resultLine(task);
    return lines.join('\n') + '\n';
}

} // namespace lineup::app
