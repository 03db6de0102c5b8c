#include "gui/modes/practice/practice_bar.h"

#include "gui/widgets/line_label.h"
#include "gui/widgets/parts.h"
#include "gui/widgets/segments.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace lineup::app {

PracticeBar::PracticeBar(Trainer& trainer)
    : m_trainer(trainer), m_tally(new LineLabel("tally")), m_leave(makeAction(this, "endList", {})),
      m_reset(makeAction(this, "resetProgress", Text::tr("Start over…"))) {
    for (const bool making : {false, true}) {
        QAction* way = m_ways->addAction(making ? Text::tr("Make one") : Text::tr("Solve"));
        way->setCheckable(true);
        way->setChecked(making == trainer.isMaking());
        connect(way, &QAction::triggered, this, [this, making] { m_trainer.setMaking(making); });
    }
    m_switch = new Segments("ways", Text::tr("Kind of practice"), m_ways);
    m_level->setObjectName("level");
    m_level->setAccessibleName(Text::tr("Level"));
    for (const Level level : allLevels)
        m_level->addItem(nameOf(level));
    m_tally->setForegroundRole(QPalette::PlaceholderText);
    m_reset->setToolTip(Text::tr("Forget all progress, for the next pupil"));
    setLayout(row({m_switch, m_level, {m_tally, 1}, m_leave, m_reset}));

    connect(m_level, &QComboBox::activated, this, [this](int place) {
        if (allLevels.at(place) != m_trainer.course().level)
            m_trainer.newRound(allLevels.at(place));
    });
    connect(m_leave, &QAction::triggered, this, &PracticeBar::leaveList);
    connect(m_reset, &QAction::triggered, this, [this] {
        confirm(
            Text::tr(
                "Forget the levels, the results, the homework and the lineups found, in all three puzzles?"),
            Text::tr("Start over"), &Trainer::reset);
    });
    connect(&trainer, &Trainer::changed, this, &PracticeBar::refresh);
    refresh();
}

void PracticeBar::leaveList() {
    const Round& round = m_trainer.round();
    if (round.isRetry || (!round.isUnderWay() && !round.finished.isValid()))
        m_trainer.endList();
    else
        confirm(Text::tr("Close this list? Your answers to it will not be kept."),
                Text::tr("Close this list"), &Trainer::endList);
}

void PracticeBar::confirm(const QString& question, const QString& deed, void (Trainer::*act)()) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, deed, question, QMessageBox::Cancel, window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(deed, QMessageBox::DestructiveRole), &QPushButton::clicked, &m_trainer, act);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void PracticeBar::refresh() {
    const Course& course = m_trainer.course();
    const bool onList = m_trainer.isOnList();
    const bool retrying = onList && m_trainer.round().isRetry;
    m_ways->actions().at(m_trainer.isMaking() ? 1 : 0)->setChecked(true);
    m_switch->setVisible(!onList);
    m_level->setVisible(!onList && !m_trainer.isMaking());
    m_level->setCurrentText(nameOf(course.level));
    m_leave->setVisible(onList);
    m_leave->setText(retrying ? Text::tr("Back to the results") : Text::tr("Close this list"));
    if (onList)
        m_tally->setText(m_trainer.round().isAtSummary()
                             ? QString()
                             : escaped(m_trainer.round().task().entry->title.left(200)));
    else if (course.played > 0 && !m_trainer.isMaking())
        m_tally->setText(Text::tr("So far, %1 right of %2").arg(course.right).arg(course.played));
    else
        m_tally->clear();
}

} // namespace lineup::app
