#include "gui/modes/test/test_page.h"

#include "gui/modes/document_page.h"
#include "gui/modes/test/outcome_band.h"
#include "gui/modes/test/program_bar.h"
#include "gui/modes/test/pupil_bar.h"
#include "gui/modes/test/statement_view.h"
#include "gui/panes/text_panes.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "io/reading.h"
#include "presentation/failure_words.h"
#include "presentation/report_words.h"

#include <lineup/internal/validate.h>

#include <QTextBlock>

namespace lineup::app {
namespace {

/// What a run or a compiler wrote as errors.
struct ErrorOutput {
    QByteArray messages{};
    Source source{};
    int line = 0; ///< The line of the source that the messages blame, or 0.
};

/// The run's errors or, if there is no run, those of a failed build.
ErrorOutput errorOutputOf(const TestRun* run, const std::optional<Report>& report) {
    if (run)
        return {.messages = run->process.errors, .source = run->source, .line = run->diagnosis.line};
    if (!report || !report->compileError())
        return {};
    const CompileError& error = *report->compileError();
    return {
        .messages = error.output.toUtf8(), .source = report->options.source, .line = error.diagnosis.line};
}

/// Where each name first stands in the box.
QList<QTextCursor> placesOf(const Answer& names, const TextBox& box) {
    QList<QTextCursor> places;
    for (const int candidate : names) {
        const QString name = toQString(candidateNames(names.kind())[candidate]);
        places << box.document()->find(name, /*from=*/0, QTextDocument::FindWholeWords);
    }
    return places;
}

/// Shows a few numbered lines, with the given one marked. Lines are counted from 1.
void showSourceAround(TextBox& box, const Source& source, int line, int linesAround) {
    const QStringList lines = decodeOutput(source.bytes).split('\n');
    const int first = std::max(1, line - linesAround);
    const int last = std::min(line + linesAround, static_cast<int>(lines.size()));
    QStringList numbered;
    for (int number = first; number <= last; ++number)
        numbered << QString::number(number).rightJustified(4) + "  " + lines[number - 1];
    box.showText(printable(numbered.join('\n').replace('\t', "    ").toUtf8()));

    const int markedBlock = std::min(line - first, box.blockCount() - 1);
    QTextCursor place(box.document()->findBlockByNumber(markedBlock));
    // Moving the cursor scrolls to the marked line, which wrapped lines may have pushed out of sight.
    if (!box.textCursor().hasSelection())
        box.setTextCursor(place);
    place.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    box.mark({place});
}

/// The verdict in lower case. What is shown of a checked run is not what a judge would see, so that is said.
QString outcomeOf(const TestRun& run) {
    if (run.checked && run.verdict != Verdict::Passed)
        return Text::tr("passes by luck, and crashes with the extra checks");
    return nameOf(run.verdict).toLower();
}

/// "Test 15: wrong answer", or "Test 15, simplified to show the mistake".
QString headlineFor(const TestResult& test, const TestRun& run) {
    const QString name = nameOf(test.name);
    const QString capitalised = name.front().toUpper() + name.mid(1);
    if (run.puzzle != test.original.puzzle)
        return Text::tr("%1, simplified to show the mistake").arg(capitalised);
    return capitalised + ": " + outcomeOf(run);
}

/// Test my program: the program and its outcome, over the statement or one test.
class TestPage : public DocumentPage {
public:
    TestPage(Workspace& workspace, TestSession& session, SessionBar* bar, const PageCommands& commands,
             Exporter& exporter)
        : DocumentPage(workspace, session.document(), commands), m_session(session), m_bar(bar),
          m_band(new OutcomeBand(workspace, m_session)),
          m_statement(new StatementView(workspace, kind(), exporter, this)),
          m_panes(new TextPanes(document(), commands.copyPuzzle, m_bar->inputCommands())),
          m_output(m_panes->addBox("programOutput", Text::tr("Your output"))),
          m_expected(m_panes->addBox("rightOutput", Text::tr("Right answer"))),
          m_source(TextBox::readOnly("programSource", Text::tr("Source"))),
          m_errors(TextBox::readOnly("programErrors", Text::tr("Error messages"))) {
        underLineup()->addWidget(m_sourceHeading);
        underLineup()->addWidget(m_source);
        underLineup()->addWidget(m_errorsHeading);
        underLineup()->addWidget(m_errors);
        addTextColumn(m_panes);
        addButtons();
        outerLayout()->insertWidget(0, m_bar);
        outerLayout()->insertWidget(1, m_band);
    }

    void refresh() override {
        const TestRun* run = workspace().selection().isAnswerRevealed() ? m_session.runOnShow() : nullptr;
        m_bar->refresh();
        m_band->refresh();
        showContent();
        showRows(kind(), [&](int candidate) { return testedRow(candidate, run); });
        showPicture();
        setHeadline(m_session.showsPuzzle() ? nameOfInput(run) : Text::tr("Error messages"));
        showTexts(run);
        showErrors(run);
        foldColumns();
        refreshCommands(this);
        announceIfNew(m_session.isRunning() ? QString() : m_band->sentence());
    }

    void takeFocus() override { m_bar->setFocus(); }

protected:
    bool hasText() const override { return m_session.showsPuzzle(); }

    void foldColumns() override {
        DocumentPage::foldColumns();
        m_showText->setVisible(isTextFolded());
        m_hideText->setVisible(isLineupFolded());
    }

private:
    void addButtons() {
        Command* original =
            addCommand(this, "original", Text::tr("Show the original"), [this] { m_session.openOriginal(); });
        original->visibleIf([this] { return showsShrunkTest(); });
        // Where the text and the lineup do not both fit, each has a button that shows the other.
        m_showText = addCommand(this, "showText", Text::tr("Text"), [this] { toggleText(); });
        m_hideText = addCommand(this, "foldText", Text::tr("Hide the text"), [this] { toggleText(); });
        underLineup()->addLayout(row({original, spacer, m_showText}));
        underText()->addWidget(buttonFor(m_hideText));
    }

    void showContent() {
        if (m_session.showsStatement()) {
            m_statement->refresh();
            showInstead(m_statement);
        } else {
            showColumns();
        }
    }

    bool showsShrunkTest() const {
        const TestResult* test = m_session.testOnShow();
        return test && test->original.puzzle != shownPuzzle();
    }

    // Below, `run` is the program's run on the input on show. It is null if there is none, or it is hidden.

    CandidateRow testedRow(int candidate, const TestRun* run) const {
        CandidateRow row = rowFor(candidate);
        if (!run)
            return row;
        if (run->mistakes.contains(candidate)) {
            const bool isInOutput = run->judgement.given->contains(candidate);
            row.grade = isInOutput ? CandidateRow::Grade::Extra : CandidateRow::Grade::Missed;
        }
        if (m_session.testOnShow())
            row.tally = tallyOf(*m_session.results(), candidate);
        if (!row.tally.isEmpty() && !row.grade)
            row.tally = Text::tr("Right in this test. %1 Click to see one.").arg(row.tally);
        return row;
    }

    QString nameOfInput(const TestRun* run) const {
        if (m_session.isRunningOnInput())
            return Text::tr("Running on this input…");
        const TestResult* test = m_session.testOnShow();
        if (run && test)
            return headlineFor(*test, *run);
        const std::optional<Puzzle> puzzle = workspace().puzzle();
        if (puzzle && !meetsConstraints(*puzzle))
            return Text::tr("A judge never gives an input like this");
        return run ? headlineForOwnInput(*run) : summary();
    }

    /// The band may be red on account of a test, so an input that passes is told apart from that.
    QString headlineForOwnInput(const TestRun& run) const {
        const bool isReformatted =
            m_session.document().draft().text().trimmed() != judgeText(run.puzzle).trimmed();
        const TestResult* failure = m_session.results() ? m_session.results()->failure() : nullptr;
        if (run.verdict == Verdict::Passed && failure && !m_session.isOutdated()) {
            const QString sentence =
                isReformatted ? Text::tr("Put into the judge’s format, this input passes, but %1 does not")
                              : Text::tr("This input passes, but %1 does not");
            return sentence.arg(nameOf(failure->name));
        }
        const QString sentence = isReformatted ? Text::tr("This input, put into the judge’s format: %1")
                                               : Text::tr("This input only: %1");
        return sentence.arg(outcomeOf(run));
    }

    void showTexts(const TestRun* run) {
        m_panes->refresh();
        const std::optional<Answer> answer = showAnswer(*m_expected);
        if (!run || !answer) {
            m_output->showText({}, Text::tr("(not run on this input)"));
            m_output->mark({});
            m_expected->mark({});
            return;
        }
        m_output->showText(printable(run->process.output).trimmed(), Text::tr("(empty)"));
        const QTextCursor malformedWord = m_output->document()->find(toQString(run->judgement.word));
        const Answer extra = run->mistakes - *answer;
        const Answer missed = run->mistakes & *answer;
        m_output->mark(placesOf(extra, *m_output) << malformedWord);
        m_expected->mark(placesOf(missed, *m_expected));
    }

    /// A crash or a build error takes the lineup's place. A known cause and other error output stand under
    /// the lineup.
    void showErrors(const TestRun* run) {
        constexpr int maxLines = 2000;
        const ErrorOutput errors = errorOutputOf(run, m_session.report());
        const bool hasCrashed = run && run->verdict == Verdict::Crash;
        const bool replacesLineup = hasCrashed || !m_session.showsPuzzle();
        // A test's cause is found on its shrunk puzzle, and the band gives it for the original too.
        const TestResult* test = m_session.testOnShow();
        const bool isOriginal = test && run == &test->original;
        const TestRun* traced = isOriginal && test->run.hasKnownCause() ? &test->run : run;
        const int line = traced ? traced->diagnosis.line : errors.line;
        const bool showsSource = (replacesLineup && line > 0) || (traced && traced->hasKnownCause());
        m_errors->showText(printable(errors.messages, maxLines).trimmed(), Text::tr("(no error messages)"));
        m_errors->setVisible(replacesLineup || !m_errors->document()->isEmpty());
        m_source->setVisible(showsSource);
        // A build error has the column's own headline over it. The band gives the cause only for a test.
        m_errorsHeading->setVisible(run && !m_errors->isHidden());
        m_sourceHeading->setVisible(run && showsSource);
        const bool namesCause = run && run->diagnosis.advice && !test;
        m_sourceHeading->setText(namesCause ? summaryOf(run->diagnosis) : Text::tr("Source"));
        if (showsSource)
            showSourceAround(*m_source, errors.source, line, replacesLineup ? 3 : 1);
        lineup()->setVisible(!replacesLineup);
        pictureColumn()->setVisible(m_session.showsPuzzle());
    }

    TestSession& m_session;
    SessionBar* m_bar;
    OutcomeBand* m_band;
    StatementView* m_statement;
    TextPanes* m_panes;
    TextBox* m_output;
    TextBox* m_expected;
    TextBox* m_source;
    TextBox* m_errors;
    QLabel* m_sourceHeading = narrowLabel("sourceHeading");
    QLabel* m_errorsHeading = plainLabel("errorsHeading", Text::tr("Error messages"));
    QAction* m_showText = nullptr;
    QAction* m_hideText = nullptr;
};

} // namespace

Page* makeTestPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter) {
    TestSession& session = *workspace.sessionOnShow();
    if (workspace.screen() == Screen::PupilsProgram)
        return new TestPage(workspace, session, new PupilBar(workspace, session), commands, exporter);
    return new TestPage(workspace, session, new ProgramBar(workspace, workspace.kind()), commands, exporter);
}

} // namespace lineup::app
