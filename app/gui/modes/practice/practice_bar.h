#pragma once

#include "gui/model/trainer.h"

#include <QComboBox>
#include <QLabel>

namespace lineup::app {

/// The bar above both screens of Practice: Solve or Make one, the level, and the commands to close a list and
/// to start over.
class PracticeBar : public QWidget {
public:
    explicit PracticeBar(Trainer& trainer);

    void refresh();

private:
    void confirm(const QString& question, const QString& buttonText, void (Trainer::*action)());
    void leaveList();

    Trainer& m_trainer;
    QWidget* m_switch = nullptr;
    QComboBox* m_level = new QComboBox;
    QLabel* m_tally;
    QAction* m_leave = nullptr;
};

} // namespace lineup::app
