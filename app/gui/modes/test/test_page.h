#pragma once

#include "gui/modes/document_page.h"
#include "gui/modes/test/program_bar.h"
#include "gui/panes/grade_view.h"
#include "gui/tools/import_export/exporter.h"
#include "gui/widgets/text_box.h"

namespace lineup::app {

/// Test my program. While the puzzle of a run is on the board, it shows the program's answer beside the right
/// one.
class TestPage : public DocumentPage {
public:
    TestPage(Workspace& workspace, Kind kind, const PageCommands& commands, Exporter& exporter);

    void refresh() override;
    void takeFocus() override;

private:
    /// The failure, or the result of Run on this puzzle. Null unless its puzzle is on the board.
    const TestRun* runOnShow() const;
    bool failedOnOtherPuzzle() const;
    void showBuildError(const Report& report);
    void showRun(const TestRun* run);
    QString status() const;

    TestSession& m_session;
    ProgramBar* m_bar;
    TextBox* m_input;
    TextBox* m_output;
    TextBox* m_expected;
    QWidget* m_texts;
    TextBox* m_errors;
    QLabel* m_status;
    TextBox* m_buildOutput;
    QLabel* m_buildHeading;
    QWidget* m_buildError;
    GradeView* m_grades;
};

} // namespace lineup::app
