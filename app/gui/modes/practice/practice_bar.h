#pragma once

#include "gui/workspace/trainer.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>

namespace lineup::app {

/// What stands above every page of Practice: the switch to Make one, the level, and the way out of a list.
class PracticeBar : public QWidget {
public:
    explicit PracticeBar(Trainer& trainer);

private:
    void confirm(const QString& question, const QString& deed, void (Trainer::*act)());
    void leaveList();
    void refresh();

    Trainer& m_trainer;
    QActionGroup* m_ways = new QActionGroup(this);
    QWidget* m_switch;
    QComboBox* m_level = new QComboBox;
    QLabel* m_tally;
    QAction* m_leave;
    QAction* m_reset;
};

} // namespace lineup::app
