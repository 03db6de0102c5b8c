#pragma once

#include "gui/modes/document_page.h"
#include "gui/modes/test/grade_view.h"
#include "gui/modes/test/program_bar.h"
#include "gui/widgets/text_box.h"

namespace lineup::app {

/// Test my program: the program's answer beside the truth, for as long as its puzzle is on the board.
class TestPage : public DocumentPage {
public:
    TestPage(Workspace& workspace, Kind kind, const PageActions& actions, Exporter& exporter);

    void takeFocus() override {
        (m_grades->isVisible() ? static_cast<QWidget*>(m_grades) : m_bar)->setFocus();
    }

protected:
    void showEvent(QShowEvent* event) override;
    void follow() override { refresh(); }

private:
    void followTask();
    void openFailure();
    /// The run to show, if it is for the puzzle on the board.
    const Trial* trial() const;
    void refresh();
    void showTrial(const Trial* trial);
    void showStatus(const Trial* trial);

    HuntTask& m_task;
    ProgramBar* m_bar;
    TextBox* m_input;
    TextBox* m_output;
    TextBox* m_expected;
    QWidget* m_texts;
    TextBox* m_errors;
    QLabel* m_status;
    QAction* m_recall;
    TextBox* m_compilerOutput;
    QLabel* m_obstacleHeading;
    QWidget* m_obstacle;
    GradeView* m_grades;
    QAction* m_back;
};

} // namespace lineup::app
