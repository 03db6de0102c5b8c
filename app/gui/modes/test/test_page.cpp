#include "gui/modes/document_page.h"
#include "gui/modes/test/class_view.h"
#include "gui/modes/test/outcome_band.h"
#include "gui/modes/test/program_bar.h"
#include "gui/modes/test/statement_view.h"
#include "gui/panes/text_panes.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "io/reading.h"
#include "presentation/report_words.h"

#include <lineup/internal/validate.h>

#include <QTextBlock>

namespace lineup::app {
namespace {

/// The first place of each name in the box.
QList<QTextCursor> placesOf(const Answer& names, const TextBox& box) {
    QList<QTextCursor> places;
    for (const int candidate : names)
        places << box.document()->find(toQString(candidateNames(names.kind())[candidate]), 0,
                                       QTextDocument::FindWholeWords);
    return places;
}

void showSourceAround(TextBox& box, const Source& source, int line) {
    constexpr int linesAround = 3;
    const QStringList lines = decodeOutput(source.bytes).split('\n');
    const int first = std::max(1, line - linesAround);
    QStringList numbered;
    for (int number = first; number <= std::min<qsizetype>(line + linesAround, lines.size()); ++number)
        numbered << QString::number(number).rightJustified(4) + "  " + lines[number - 1];
    box.showText(printable(numbered.join('\n').replace('\t', "    ").toUtf8()));
    QTextCursor place(box.document()->findBlockByNumber(std::min(line - first, box.blockCount() - 1)));
    // Long lines wrap, and may push this one out of sight.
    if (!box.textCursor().hasSelection())
        box.setTextCursor(place);
    place.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    box.mark({place});
}

/// Test my program: the program and its outcome, over the statement or one test.
class TestPage : public DocumentPage {
public:
    TestPage(Workspace& workspace, Kind kind, const PageCommands& commands, Exporter& exporter)
        : DocumentPage(workspace, workspace.testSession(kind).document(), commands),
          m_session(workspace.testSession(kind)), m_bar(new ProgramBar(workspace, kind)),
          m_band(new OutcomeBand(workspace, m_session)),
          m_statement(makeStatementView(kind,
                                        [&exporter](const Puzzle& sample) {
                                            exporter.copyText(judgeText(sample),
                                                              Text::tr("Copied the puzzle."));
                                        })),
          m_grades(new ClassView(workspace, m_session.grading(), exporter, this)),
          m_panes(new TextPanes(document(), commands.copyPuzzle, m_bar->inputCommands())),
          m_output(m_panes->addBox("programOutput", Text::tr("Your output"))),
          m_expected(m_panes->addBox("rightOutput", Text::tr("Right answer"))),
          m_source(TextBox::readOnly("programSource", Text::tr("Source"))),
          m_errors(TextBox::readOnly("programErrors", Text::tr("Error messages"))) {
        const auto isShrunk = [this] {
            const TestResult* test = m_session.testOnShow();
            return test && test->original.puzzle != shownPuzzle();
        };
        besideHeadline()->addWidget(
            buttonFor(addCommand(this, "original", Text::tr("Show the original"), [this] {
                          m_session.openTest(m_session.openedTest(), false);
                      })->visibleIf(isShrunk)));
        underLineup()->addWidget(m_source);
        underLineup()->addWidget(m_errors);
        columns()->addWidget(m_panes);
        m_statement->setParent(this);
        m_statement->hide();
        outerLayout()->insertWidget(0, m_bar);
        outerLayout()->insertWidget(1, m_band);
    }

    void refresh() override {
        const TestRun* run = workspace().isAnswerRevealed() ? m_session.runOnShow() : nullptr;
        m_bar->refresh();
        m_band->refresh();
        m_band->setVisible(!m_session.showsGrades());
        for (int number = 1; const Puzzle& sample : samples(kind()))
            m_statement->findChild<QWidget*>("sampleAnswer" + QString::number(number++))
                ->setHidden(workspace().hidesAnswerTo(sample));
        if (m_session.showsGrades())
            m_grades->refresh();
        QWidget* grades = m_session.showsGrades() ? m_grades : nullptr;
        showInstead(m_session.showsStatement() ? m_statement : grades);
        showRows(kind(), [&](int candidate) { return testedRow(candidate, run); });
        showPicture();
        setHeadline(m_session.showsPuzzle() ? nameOfInput(run) : Text::tr("Error messages"));
        showTexts(run);
        showErrors(run);
        refreshCommands(this);
        announceIfNew(m_session.isRunning() ? QString() : m_band->sentence());
    }

    void takeFocus() override {
        (m_session.showsGrades() ? static_cast<QWidget*>(m_grades) : m_bar)->setFocus();
    }

private:
    CandidateRow testedRow(int candidate, const TestRun* run) const {
        CandidateRow row = rowFor(candidate);
        if (run && run->mistakes.contains(candidate))
            row.grade = run->judgement.given->contains(candidate) ? CandidateRow::Grade::Extra
                                                                  : CandidateRow::Grade::Missed;
        if (run && m_session.testOnShow())
            row.mistakes = tallyOf(*m_session.results(), candidate);
        if (!row.mistakes.isEmpty() && !row.grade)
            row.mistakes += ' ' + Text::tr("Click to see one.");
        return row;
    }

    QString nameOfInput(const TestRun* run) const {
        if (m_session.isRunning() && !(m_session.report() && m_session.report()->progress))
            return Text::tr("Running on this input…");
        if (const TestResult* test = run ? m_session.testOnShow() : nullptr) {
            const QString name = nameOf(test->name);
            const QString title = name.front().toUpper() + name.mid(1);
            return test->original.puzzle == run->puzzle ? title + ": " + nameOf(run->verdict).toLower()
                                                        : Text::tr("%1, made smaller").arg(title);
        }
        if (const auto puzzle = workspace().puzzle(); puzzle && !meetsConstraints(*puzzle))
            return Text::tr("A judge never gives an input like this");
        return run ? Text::tr("This input only: %1").arg(nameOf(run->verdict).toLower()) : summary();
    }

    void showTexts(const TestRun* run) {
        m_panes->refresh();
        const std::optional<Answer> answer = showAnswer(*m_expected);
        const Answer mistakes = run ? run->mistakes : Answer(kind());
        const Answer missing = mistakes & answer.value_or(mistakes);
        m_output->showText(run ? printable(run->process.output).trimmed() : QString(),
                           run ? Text::tr("(empty)") : Text::tr("(not run on this input)"));
        const QString strayWord = run ? toQString(run->judgement.word) : QString();
        m_output->mark(placesOf(mistakes - missing, *m_output) << m_output->document()->find(strayWord));
        m_expected->mark(placesOf(missing, *m_expected));
    }

    /// A crash or a build error takes the lineup's place. Other error output stands under the lineup.
    void showErrors(const TestRun* run) {
        constexpr int maxLines = 2000;
        const std::optional<Report>& report = m_session.report();
        const CompileError error =
            report && report->compileError() ? *report->compileError() : CompileError();
        const bool isBroken = !m_session.showsPuzzle() || (run && run->verdict == Verdict::Crash);
        const int line = run ? run->diagnosis.line : error.diagnosis.line;
        const QByteArray messages = run ? run->process.errors : error.output.toUtf8();
        m_errors->showText(printable(messages, maxLines).trimmed(), Text::tr("(no error messages)"));
        m_errors->setVisible(isBroken || !m_errors->document()->isEmpty());
        m_source->setVisible(isBroken && line > 0);
        if (isBroken && line > 0)
            showSourceAround(*m_source, run ? run->source : report->options.source, line);
        lineup()->setVisible(!isBroken);
        for (QWidget* column : {pictureColumn(), static_cast<QWidget*>(m_panes)})
            column->setVisible(m_session.showsPuzzle());
    }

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

} // namespace

Page* makeTestPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter) {
    return new TestPage(workspace, workspace.kind(), commands, exporter);
}

} // namespace lineup::app
