#pragma once

#include "gui/model/workspace.h"

#include <QAction>
#include <QLineEdit>
#include <QProgressBar>

namespace lineup::app {

/// Names the program to test and its limits, and starts and stops it.
class ProgramBar : public QWidget {
public:
    ProgramBar(Workspace& workspace, Kind kind);

    void refresh();

private:
    Limits limits() const { return m_setup.get().limits.value_or(Limits::of(m_kind)); }
    QString program() const { return m_setup.get().program; }
    void setProgram(const QString& text);
    void browse(bool forFolder);
    void askForLimits();
    void run();
    bool offersRunHere() const;
    void runHere();

    Kind m_kind;
    Document& m_document;
    Setting<TestSetup>& m_setup;
    TestSession& m_session;
    QLineEdit* m_program = new QLineEdit;
    QProgressBar* m_progress = new QProgressBar;
    QAction* m_limits = nullptr;
};

} // namespace lineup::app
