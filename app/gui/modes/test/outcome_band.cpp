#include "gui/modes/test/outcome_band.h"

#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/failure_words.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// The label beside the test cells: "3 failed", "+ 200 random", or nothing.
QString countOf(const Report& report) {
    const auto failed = static_cast<int>(std::ranges::count_if(report.results()->tests, &TestResult::failed));
    const int random = report.passedCount() - report.options.listedCount();
    if (failed > 0 && !report.passedByLuck())
        return Text::tr("%n failed", nullptr, failed);
    return random > 0 ? Text::tr("+ %n random", nullptr, random) : QString();
}

} // namespace

OutcomeBand::OutcomeBand(Workspace& workspace, TestSession& session)
    : m_workspace(workspace), m_session(session), m_cells(new TestCells(session)),
      m_count(shortLabel("testCount")) {
    layout()->addWidget(widgetWith(row({{m_cells, 1}, m_count})));
    Command* move =
        addCommand(this, "testOnOtherKind", Text::tr("Test it there"), [this] { testOnOtherKind(); });
    addButtons({move->visibleIf([this] { return otherKind().has_value(); })});
}

void OutcomeBand::refresh() {
    setOutcome(tone(), sentences(), sideNote());

    const bool hasTests = m_session.results() != nullptr;
    m_count->setText(hasTests ? countOf(*m_session.report()) : QString());
    m_cells->parentWidget()->setVisible(hasTests);
    m_cells->refresh();
    refreshCommands(this);
}

QStringList OutcomeBand::sentences() const {
    if (!m_session.report())
        return sentencesBeforeRun();
    if (m_session.isOutdated())
        return sentencesWhenOutdated();
    const Report& report = *m_session.report();
    if (report.passedAll() && !report.passedByLuck())
        return {Text::tr("Passed all %n test(s)", nullptr, report.passedCount()), noticeFor(report)};
    if (report.results() && !report.failure())
        return {m_session.isRunning() ? describe(*report.progress) : Text::tr("Testing was stopped.")};
    if (report.failure())
        return withOtherKindFirst(sentencesOnFailure(report)) << noticeFor(report);
    // The explanation of a compile error starts with a sentence that serves as the title.
    const QStringList title = report.startError() ? QStringList{verdictOf(report)} : QStringList();
    return title + explain(report) + QStringList{noticeFor(report)};
}

QStringList OutcomeBand::sentencesBeforeRun() const {
    const TestSetup& setup = m_workspace.settings().testSetups[m_session.document().kind()].get();
    const QString title = setup.program.isEmpty() ? Text::tr("Choose your program, and press Run")
                                                  : Text::tr("Press Run to start testing");
    const QString details = Text::tr(
        "It runs again whenever you save it, on this computer, with your permissions and not in a sandbox.");
    return {title, details};
}

QStringList OutcomeBand::sentencesWhenOutdated() const {
    const StressOptions& tested = m_session.report()->options;
    const bool isAnotherProgram = m_workspace.screen() == Screen::Test &&
                                  m_workspace.ownProgram(tested.kind).command() != tested.command;
    if (!isAnotherProgram)
        return {Text::tr("Changed since the last run. Press Run"),
                Text::tr("What you see is for an older version of the program, or for other limits.")};
    QStringList lines = sentencesBeforeRun();
    const bool wasStoppedBeforeAnyResult = m_session.results() && m_session.results()->tests.isEmpty();
    if (!wasStoppedBeforeAnyResult)
        lines << Text::tr("The results here are for the previous program.");
    return lines;
}

/// Explains the test on show if that one failed, or else the first failure.
QStringList OutcomeBand::sentencesOnFailure(const Report& report) const {
    const TestResult* shown = m_session.testOnShow();
    const bool isFailureOnShow = shown && shown->failed();
    const TestResult& failure = isFailureOnShow ? *shown : *report.failure();
    const bool isOriginalOnShow = failure.original.puzzle == m_session.document().puzzle();
    const TestRun& run = isOriginalOnShow ? failure.original : failure.run;

    Explanation why = explanationOf(failure, report);
    if (run.verdict == Verdict::WrongAnswer) {
        // The lineup and the picture explain a wrong answer, so a few words replace the finding.
        const bool canNameMistake = isFailureOnShow && !m_workspace.selection().hidesAnswerTo(run.puzzle);
        why.finding = canNameMistake ? titleOf(run)
                                     : Text::tr("%1 on %2").arg(nameOf(run.verdict), nameOf(failure.name));
    } else if (run.verdict != Verdict::Crash) {
        why.details.prepend(why.finding);
        why.finding = nameOf(run.verdict);
    }
    // A known cause is the title, and the finding is then a sentence under it.
    if (!why.knownCause.isEmpty())
        why.finding += '.';
    return why.paragraphs();
}

std::optional<Kind> OutcomeBand::otherKind() const {
    if (m_workspace.screen() != Screen::Test || !m_session.report() || m_session.isOutdated())
        return std::nullopt;
    return likelyOtherKindOf(*m_session.report());
}

void OutcomeBand::testOnOtherKind() {
    const std::optional<Kind> other = otherKind();
    if (!other)
        return;
    const Workspace::Change change(m_workspace);
    const Kind kind = m_session.document().kind();
    OwnProgram& program = m_workspace.ownProgram(*other);
    program.choose(m_workspace.settings().testSetups[kind].get().program);
    program.session().stressTest(program.options());
    // Otherwise each save would test it on both puzzles.
    m_workspace.ownProgram(kind).choose({});
    m_workspace.setKind(*other);
}

/// The source's words may mislead, so the failure is still explained.
QStringList OutcomeBand::withOtherKindFirst(QStringList sentences) const {
    const std::optional<Kind> other = otherKind();
    if (!other)
        return sentences;
    sentences.front() += '.';
    return QStringList{describeOtherKind(*other), Text::tr("It has passed no test of this one.")} + sentences;
}

Tone OutcomeBand::tone() const {
    const std::optional<Report>& report = m_session.report();
    if (!report || m_session.isOutdated())
        return Tone::Plain;
    const bool isUndecided = report->progress && !report->failure();
    return isUndecided ? Tone::Plain : toneOf(*report);
}

QString OutcomeBand::sideNote() const {
    if (!m_session.results())
        return {};
    const Report& report = *m_session.report();
    if (report.progress) {
        // A failure takes the title at once, so the progress of the remaining tests moves here.
        return report.failure() && m_session.isRunning() ? describe(*report.progress) : QString();
    }
    QStringList parts;
    const QString time = report.options.source.saved.toString("HH:mm:ss");
    if (!time.isEmpty())
        parts << Text::tr("saved at %1").arg(time);
    parts << usageSummary(*report.results());
    return parts.join(" · ");
}

} // namespace lineup::app
