#pragma once

#include "gui/modes/test/session_bar.h"

#include <QLineEdit>

namespace lineup::app {

/// Names the program to test and its limits, and starts and stops it.
class ProgramBar : public SessionBar {
public:
    ProgramBar(Workspace& workspace, Kind kind);

    void refresh() override;

protected:
    bool hasProgram() const override { return !program().trimmed().isEmpty(); }
    StressOptions options() const override { return m_ownProgram.options(); }
    void onTestKept() override;

private:
    QWidget* makeControls();
    /// The switch between the statement and the tests.
    QWidget* makeViewSwitch();

    /// "2 s, 256 MB".
    QString limitsText() const;
    QString program() const { return m_setup.get().program; }
    QString programFolder() const;
    void browseForFile();

    /// Tests the program or, if a folder is named, grades it as a class.
    void run();

    Kind m_kind;
    OwnProgram& m_ownProgram;
    Setting<TestSetup>& m_setup;
    QLineEdit* m_program;
    QAction* m_limits = nullptr;
};

} // namespace lineup::app
