#pragma once

#include "gui/tools/import_export/exporter.h"

#include <QMenu>

namespace lineup::app {

/// The bar above Solve and Make one: the level or the homework, how far the round is, and the pupil.
class PracticeBar : public QWidget {
public:
    PracticeBar(Trainer& trainer, Exporter& exporter);

    void refresh();

private:
    void fillPupilMenu();
    void askToRename();
    void askToForget();

    Trainer& m_trainer;
    QWidget* m_switch = nullptr;
    QMenu* m_levels = new QMenu(this);
    QMenu* m_pupils = new QMenu(this);
    QLabel* m_tally = new LineLabel("tally");
    QLabel* m_position = shortLabel("roundPosition");
    QLabel* m_dots = shortLabel("dots");
    QAction* m_leave = nullptr;
};

} // namespace lineup::app
