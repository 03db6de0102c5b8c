#pragma once

#include "gui/model/workspace.h"

#include <QAction>
#include <QFileSystemWatcher>
#include <QLineEdit>
#include <QTimer>

namespace lineup::app {

/// Names the program to test and its limits, starts and stops it, and runs it again when it is saved.
class ProgramBar : public QWidget {
public:
    ProgramBar(Workspace& workspace, Kind kind);

    void refresh();
    /// For the buttons beside the input: run on it, and keep it as a test.
    QList<QAction*> inputCommands() const { return m_inputCommands; }

private:
    QWidget* makeControls();
    /// The switch between the statement and the tests.
    QWidget* makeViewSwitch();
    void addInputCommands();

    Limits limits() const { return m_setup.get().limits.value_or(Limits::of(m_kind)); }
    /// "2 s, 256 MB".
    QString limitsText() const;
    QString program() const { return m_setup.get().program; }
    bool hasProgram() const { return !program().trimmed().isEmpty(); }
    void setProgram(const QString& text);
    QString programFolder() const;
    void browseForFile();
    void browseForFolder();

    bool canRun() const;
    /// Tests the program or, if a folder is named, grades its programs.
    void run();
    bool canRunOnInput() const;
    void runOnInput();
    bool canKeepAsTest() const;
    void keepAsTest();

    void watchSource();
    void runIfSaved();

    Kind m_kind;
    Workspace& m_workspace;
    Setting<TestSetup>& m_setup;
    TestSession& m_session;
    QLineEdit* m_program;
    QAction* m_limits = nullptr;
    QWidget* m_controls = nullptr;
    QWidget* m_back = nullptr; ///< Takes the controls' place while a pupil's grade is open.
    QList<QAction*> m_inputCommands;
    QFileSystemWatcher m_watcher;
    QTimer m_afterSave; ///< Waits for an editor that saves in several steps.
};

} // namespace lineup::app
