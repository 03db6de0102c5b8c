#pragma once

#include "gui/workspace/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace lineup::app {

/// "Test my program": hunts on the current tab's kind of puzzle, and shows what it finds.
class HuntPanel : public QWidget {
public:
    explicit HuntPanel(Workspace& workspace);

    void takeFocus() { m_program->setFocus(); }

private:
    void browse();
    void start();
    void follow();
    void showResult(const Report& result);
    void report(const QString& heading, const QString& explanation = {}, const QString& errors = {});
    void refresh();

    Workspace& m_workspace;
    QLineEdit* m_program = new QLineEdit;
    QAction* m_browse;
    QAction* m_run;
    QAction* m_cancel;
    QLabel* m_advice;
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_heading;
    QLabel* m_explanation;
    QWidget* m_comparison = new QWidget;
    QPlainTextEdit* m_output;
    QPlainTextEdit* m_expected;
    QPlainTextEdit* m_errors;
    HuntTask& m_task = m_workspace.hunt();
};

} // namespace lineup::app
