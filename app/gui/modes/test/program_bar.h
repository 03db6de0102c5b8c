#pragma once

#include "gui/workspace/workspace.h"

#include <QAction>
#include <QLineEdit>
#include <QProgressBar>

namespace lineup::app {

/// Names the program to test and its limits, and starts and stops it.
class ProgramBar : public QWidget {
public:
    ProgramBar(Workspace& workspace, Kind kind);

    /// Running on the puzzle is offered only while one is on show.
    void setPuzzleShown(bool shown);

private:
    const TestSetup& setup() const { return m_workspace.preferences().tests[m_kind]; }
    Limits limits() const { return setup().limits.value_or(Limits::of(m_kind)); }
    void setProgram(const QString& text);
    void browse(bool forFolder);
    void askForLimits();
    void run();
    void runHere();
    void refresh();

    Workspace& m_workspace;
    Kind m_kind;
    HuntTask& m_task;
    QLineEdit* m_program = new QLineEdit;
    QProgressBar* m_progress = new QProgressBar;
    QAction* m_browse;
    QAction* m_browseFolder;
    QAction* m_run;
    QAction* m_runHere;
    QAction* m_cancel;
    QAction* m_limits;
    bool m_puzzleShown = true;
};

} // namespace lineup::app
