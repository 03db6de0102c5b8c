#pragma once

#include "gui/modes/document_page.h"
#include "gui/modes/test/class_view.h"
#include "gui/modes/test/outcome_band.h"
#include "gui/modes/test/program_bar.h"
#include "gui/panes/text_panes.h"

namespace lineup::app {

/// Test my program: the program and its outcome, over the statement or one test.
class TestPage : public DocumentPage {
public:
    TestPage(Workspace& workspace, Kind kind, const PageCommands& commands, Exporter& exporter);

    void refresh() override;
    void takeFocus() override;
    PuzzleTextEdit* puzzleText() const { return m_panes->puzzleText(); }

private:
    CandidateRow testedRow(int candidate, const TestRun* run) const;
    QString nameOfInput(const TestRun* run) const;
    void showTexts(const TestRun* run);
    void showErrors(const TestRun* run);

    TestSession& m_session;
    ProgramBar* m_bar;
    OutcomeBand* m_band;
    QWidget* m_statement;
    ClassView* m_grades;
    TextPanes* m_panes;
    TextBox* m_output;
    TextBox* m_expected;
    TextBox* m_source;
    TextBox* m_errors;
};

} // namespace lineup::app
