#pragma once

#include "gui/modes/practice/round_dots.h"
#include "gui/tools/import_export/exporter.h"
#include "gui/widgets/labels.h"

#include <QMenu>

namespace lineup::app {

/// The bar above Solve and Make one: the level or the homework, how far the round is, and the pupil.
class PracticeBar : public QWidget {
public:
    PracticeBar(Workspace& workspace, Exporter& exporter);

    void refresh();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showTally();
    /// The switch between Solve and Make one.
    QWidget* makeSwitch();
    void fillLevelMenu();
    void fillPupilMenu();
    /// Lists the homework that is not finished and handed in.
    void fillHomeworkMenu();
    void addResumeItem(QMenu* menu, const Round& homework);
    void askToRemove(const Round& homework);
    void handIn();
    void saveResults();
    /// "So far, 4 right of 6", or the homework's name.
    QString tally() const;
    /// "Puzzle 3 of 10", while one is on show.
    QString position() const;

    Workspace& m_workspace;
    Trainer& m_trainer = m_workspace.trainer();
    Roster& m_roster = m_workspace.roster();
    Exporter& m_exporter;
    QWidget* m_switch = nullptr;
    QMenu* m_levels = new QMenu(this);
    QMenu* m_homework = new QMenu(this);
    QMenu* m_pupils = new QMenu(this);
    LineLabel* m_tally = new LineLabel("tally");
    QLabel* m_position = shortLabel("roundPosition");
    RoundDots* m_dots = new RoundDots;
    QAction* m_leave = nullptr;
};

} // namespace lineup::app
