#include "gui/modes/practice/practice_bar.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace lineup::app {

PracticeBar::PracticeBar(Trainer& trainer) : m_trainer(trainer), m_tally(new LineLabel("tally")) {
    QAction* solve = addCommand(this, "solve", Text::tr("Solve"), [this] {
                         m_trainer.setMaking(false);
                     })->checkedIf([this] { return !m_trainer.isMaking(); });
    QAction* make = addCommand(this, "makeOne", Text::tr("Make one"), [this] {
                        m_trainer.setMaking(true);
                    })->checkedIf([this] { return m_trainer.isMaking(); });
    m_leave = addCommand(this, "endList", {}, [this] { leaveList(); })->visibleIf([this] {
        return m_trainer.isOnList();
    });
    const auto startOver = [this] {
        confirm(
            Text::tr(
                "Forget the levels, the results, the homework and the lineups found, in all three puzzles?"),
            Text::tr("Start over"), &Trainer::reset);
    };
    QAction* reset = addCommand(this, "resetProgress", Text::tr("Start over…"), startOver)
                         ->withToolTip(Text::tr("Forget all progress, for the next pupil"));
    refreshCommands(this);

    m_switch = segmentedControl("ways", Text::tr("Kind of practice"), {solve, make});
    m_level->setObjectName("level");
    m_level->setAccessibleName(Text::tr("Level"));
    for (const Level level : allLevels)
        m_level->addItem(nameOf(level));
    m_tally->setForegroundRole(QPalette::PlaceholderText);
    setLayout(row({m_switch, m_level, {m_tally, 1}, m_leave, reset}));

    connect(m_level, &QComboBox::activated, this, [this](int index) {
        if (allLevels.at(index) != m_trainer.kindProgress().level)
            m_trainer.newRound(allLevels.at(index));
    });
}

void PracticeBar::leaveList() {
    const Round& round = m_trainer.round();
    if (round.isRetry || (!round.isUnderWay() && !round.finished.isValid()))
        m_trainer.endList();
    else
        confirm(Text::tr("Close this list? Your answers to it will not be kept."),
                Text::tr("Close this list"), &Trainer::endList);
}

void PracticeBar::confirm(const QString& question, const QString& buttonText, void (Trainer::*action)()) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, buttonText, question, QMessageBox::Cancel, window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(buttonText, QMessageBox::DestructiveRole), &QPushButton::clicked, &m_trainer,
            action);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void PracticeBar::refresh() {
    const KindProgress& ofKind = m_trainer.kindProgress();
    const bool onList = m_trainer.isOnList();
    const bool retrying = onList && m_trainer.round().isRetry;
    refreshCommands(this);
    m_switch->setVisible(!onList);
    m_level->setVisible(!onList && !m_trainer.isMaking());
    m_level->setCurrentText(nameOf(ofKind.level));
    m_leave->setText(retrying ? Text::tr("Back to the results") : Text::tr("Close this list"));
    if (onList)
        m_tally->setText(m_trainer.round().isAtSummary()
                             ? QString()
                             : escaped(m_trainer.round().task().entry->title.left(200)));
    else if (ofKind.played > 0 && !m_trainer.isMaking())
        m_tally->setText(Text::tr("So far, %1 right of %2").arg(ofKind.right).arg(ofKind.played));
    else
        m_tally->clear();
}

} // namespace lineup::app
