#include "gui/modes/test/outcome_band.h"

#include "gui/widgets/layouts.h"
#include "presentation/failure_words.h"
#include "presentation/report_words.h"

namespace lineup::app {
namespace {

/// What stands beside the cells.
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
}

QStringList OutcomeBand::sentences() const {
    const std::optional<Report>& report = m_session.report();
    const bool isChosen =
        !m_workspace.settings().testSetups[m_session.document().kind()].get().program.isEmpty();
    if (!report)
        return {
            isChosen ? Text::tr("Press Run to start testing")
                     : Text::tr("Choose your program, or a class’s folder, and press Run"),
            Text::tr(
                "It runs again whenever you save it, on this computer, with your permissions and not in a sandbox.")};
    if (m_session.isOutdated())
        return {Text::tr("Changed since the last run. Press Run"),
                Text::tr("What you see is for an older version of the program, or for other limits.")};
    if (report->passedAll() && !report->passedByLuck())
        return {Text::tr("Passed all %n test(s)", nullptr, report->passedCount()), noticeFor(*report)};
    if (report->results() && !report->failure())
        return {m_session.isRunning() ? describe(*report->progress) : Text::tr("Testing was stopped.")};
    const TestResult* shown = m_session.testOnShow();
    const TestResult* failure = shown && shown->failed() ? shown : report->failure();
    QStringList all = explain(*report, failure) << noticeFor(*report);
    const TestRun* run = failure ? &failure->run : nullptr;
    if (failure && failure->original.puzzle == m_session.document().puzzle())
        run = &failure->original;
    // The lineup and the picture explain a wrong answer, if it is the one on show.
    if (run && run->verdict == Verdict::WrongAnswer)
        all.front() = failure != shown || m_workspace.hidesAnswerTo(run->puzzle)
                          ? Text::tr("%1 on %2").arg(nameOf(run->verdict), nameOf(failure->name))
                          : titleOf(*run);
    else if (report->startError() || (run && run->verdict != Verdict::Crash))
        all.prepend(run ? nameOf(run->verdict) : verdictOf(*report));
    return all;
}

/// A failure is announced at once, so this says when there is more to come.
QString OutcomeBand::sideNote(const Report& report) const {
    if (report.progress)
        return report.failure() && m_session.isRunning() ? describe(*report.progress) : QString();
    const QString time = report.options.source.saved.toString("HH:mm:ss");
    return (time.isEmpty() ? time : Text::tr("saved at %1").arg(time) + " · ") +
           usageSummary(*report.results());
}

void OutcomeBand::refresh() {
    const std::optional<Report>& report = m_session.report();
    const TestResults* results = m_session.results();
    const bool hasOutcome = report && !m_session.isOutdated() && (!report->progress || report->failure());
    QStringList all = sentences();
    all.front().prepend(m_session.hasOpenGrade() ? escaped(report->file, u"") + ": " : QString());
    setOutcome(hasOutcome ? toneOf(*report) : Tone::Plain, all, results ? sideNote(*report) : QString());
    m_count->setText(results ? countOf(*report) : QString());
    m_cells->parentWidget()->setVisible(results);
    m_cells->refresh();
}

} // namespace lineup::app
