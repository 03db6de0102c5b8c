#include "gui/modes/test/test_page.h"

#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/failure_words.h"
#include "presentation/kinds.h"
#include "presentation/report_words.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/validate.h>

namespace lineup::app {
namespace {

QBoxLayout* titled(TextBox* box) {
    box->setMaximumHeight(box->minimumSizeHint().height() + em(box));
    return column({shortLabel("boxTitle", box->accessibleName()), box});
}

QString comparison(const TestRun& run) {
    if (run.verdict == Verdict::Passed)
        return Text::tr("Your program is right");
    if (run.verdict != Verdict::WrongAnswer)
        return headline(run.puzzle, solve(run.puzzle));
    const bool extra = run.judgement.finding == Judgement::Finding::ExtraName;
    return (extra ? Text::tr("Your program also says %1") : Text::tr("Your program leaves out %1"))
        .arg(judgeName(kindOf(run.puzzle), run.judgement.candidate.value()));
}

} // namespace

TestPage::TestPage(Workspace& workspace, Kind kind, const PageCommands& commands, Exporter& exporter)
    : DocumentPage(workspace, workspace.document(kind)), m_session(workspace.testSession(kind)),
      m_bar(new ProgramBar(workspace, kind)), m_input(TextBox::readOnly("programInput", Text::tr("Input"))),
      m_output(TextBox::readOnly("programOutput", Text::tr("Your output"))),
      m_expected(TextBox::readOnly("rightOutput", Text::tr("Right answer"))),
      m_texts(widgetWith(row({{titled(m_input), 1}, {titled(m_output), 1}, {titled(m_expected), 1}}))),
      m_errors(TextBox::readOnly("programErrors", Text::tr("Error messages"))),
      m_status(plainLabel("status")),
      m_buildOutput(TextBox::readOnly("compilerOutput", Text::tr("Error messages"))),
      m_buildHeading(headingLabel("buildError")),
      m_buildError(widgetWith(column({m_buildHeading, {m_buildOutput, 1}}))),
      m_grades(new GradeView(m_session, std::bind_front(&Exporter::saveCsv, &exporter), this)) {
    QAction* showFailure = addCommand(this, "recall", Text::tr("Show the failure"), [&workspace] {
                               workspace.showFailure();
                           })->visibleIf([this] { return failedOnOtherPuzzle(); });
    QAction* back = addCommand(this, "backToClass", Text::tr("Back to the class"), [this] {
                        m_session.closeGrade();
                        takeFocus();
                    })->visibleIf([this] { return !m_session.openedPath().isEmpty(); });

    arrangeForEditing(commands);
    addUnderLineup(m_texts);
    m_buildError->setParent(this);
    m_buildError->hide();
    m_errors->setFixedHeight(m_errors->minimumSizeHint().height());
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Two lines are enough for most messages, so the layout seldom changes.
    m_status->setMinimumHeight(2 * em(this));
    outerLayout()->insertWidget(0, m_bar);
    outerLayout()->addLayout(row({{m_status, 1}, showFailure, back}));
    outerLayout()->addWidget(m_errors);
}

void TestPage::refresh() {
    const std::optional<Report>& report = m_session.report();
    if (m_session.showsGrades()) {
        m_grades->refresh();
        showInstead(m_grades);
    } else if (!m_session.showsPuzzle()) {
        showBuildError(*report);
    } else {
        showInstead(nullptr);
    }
    m_bar->refresh();
    if (m_session.showsPuzzle())
        showRun(runOnShow());
    else
        m_errors->hide();
    m_status->setVisible(m_session.showsPuzzle() || !m_session.openedPath().isEmpty());
    m_status->setText(status());
    refreshCommands(this);
    announceIfNew(report ? headline(*report) + ". " + m_status->text() : QString());
}

void TestPage::takeFocus() {
    if (m_session.showsGrades())
        m_grades->setFocus();
    else
        m_bar->setFocus();
}

const TestRun* TestPage::runOnShow() const {
    const std::optional<Report>& report = m_session.report();
    const TestRun* run = nullptr;
    if (report && report->failure())
        run = &report->failure()->run;
    else if (report && report->passedAll() && report->total == 1)
        run = &report->results()->firstPass.value();
    return run && run->puzzle == shownPuzzle() ? run : nullptr;
}

bool TestPage::failedOnOtherPuzzle() const {
    return m_session.report() && m_session.report()->failure() && !runOnShow();
}

void TestPage::showBuildError(const Report& report) {
    m_buildHeading->setText(headline(report));
    m_buildOutput->setLineWrapMode(report.compileError() ? QPlainTextEdit::NoWrap
                                                         : QPlainTextEdit::WidgetWidth);
    m_buildOutput->showText(explain(report).join('\n') + "\n\n" + compilerOutputOf(report));
    showInstead(m_buildError);
}

void TestPage::showRun(const TestRun* run) {
    const std::optional<Puzzle> puzzle = shownPuzzle();
    const Answer answer = puzzle ? solve(*puzzle) : Answer(kind());
    const bool answered = run && run->process.succeeded() && run->judgement.given;
    showRows(kind(), [&](int candidate) {
        if (!puzzle)
            return CandidateRow::blank(kind(), candidate);
        return answered ? CandidateRow::graded(*puzzle, candidate, answer, *run->judgement.given)
                        : CandidateRow::judged(*puzzle, candidate, answer);
    });
    showPicture();
    setQuestion(run ? headline(*m_session.report()) : wordsFor(kind()).question);
    if (run)
        setHeadline(comparison(*run));
    else
        setHeadline(puzzle ? headline(*puzzle, answer) : Text::tr("No path yet"));
    m_texts->setVisible(run != nullptr);
    m_errors->setVisible(run && !run->process.errors.isEmpty());
    m_input->showText(run ? judgeText(run->puzzle).trimmed() : QString());
    m_output->showText(run ? printable(run->process.output).trimmed() : QString());
    m_expected->showText(run ? judgeText(answer).trimmed() : QString());
    m_errors->showText(run ? errorOutputOf(*run) : QString());
}

QString TestPage::status() const {
    const std::optional<Report>& report = m_session.report();
    const TestRun* run = runOnShow();
    QStringList sentences;
    if (!m_session.openedPath().isEmpty())
        sentences << escaped(QFileInfo(m_session.openedPath()).fileName(), u"") + ':';
    if (!report && m_session.isRunning()) {
        sentences << describe(m_session.progress());
    } else if (!report && m_session.wasCancelled()) {
        sentences << Text::tr("Testing was stopped.");
    } else if (failedOnOtherPuzzle()) {
        sentences << Text::tr("The last run failed on another puzzle.");
    } else if (report && report->results() && (run || report->total > 1)) {
        if (run && !meetsConstraints(run->puzzle))
            sentences << Text::tr("A judge never gives a puzzle like this one.");
        if (report->failure() || !run)
            sentences << explain(*report);
        sentences << noticeFor(*report) << usageSummary(*report->results());
    } else if (m_session.showsPuzzle()) {
        sentences << Text::tr(
            "Run looks for a small puzzle that your program gets wrong. The program runs on this computer with your permissions, not in a sandbox.");
    }
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace lineup::app
