#include "gui/modes/test/outcome_band.h"

#include "gui/drawing/colours.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"
#include "presentation/failure_words.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {

OutcomeBand::OutcomeBand(const Workspace& workspace, TestSession& session)
    : m_workspace(workspace), m_session(session), m_title(headingLabel("outcome")),
      m_usage(shortLabel("usage")), m_details(plainLabel("status")), m_cells(new TestCells(session)),
      m_random(shortLabel("randomTests")) {
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(column({row({{m_title, 1}, m_usage}), m_details, widgetWith(row({{m_cells, 1}, m_random}))}));
    layout()->setContentsMargins(QMargins(2, 1, 2, 1) * (em(this) / 2));
}

QStringList OutcomeBand::sentences() const {
    const std::optional<Report>& report = m_session.report();
    if (!report)
        return {
            Text::tr("Choose your program, and press Run"),
            Text::tr(
                "It runs again whenever you save it, on this computer, with your permissions and not in a sandbox.")};
    if (m_session.isOutdated())
        return {Text::tr("Changed since the last run. Press Run"),
                Text::tr("What you see is for an older version of the program, or for other limits.")};
    if (report->passedAll())
        return {Text::tr("Passed all %n test(s)", nullptr, report->passedCount()), noticeFor(*report)};
    if (report->results() && !report->failure())
        return {m_session.isRunning() ? describe(*report->progress) : Text::tr("Testing was stopped.")};
    const TestResult* shown = m_session.testOnShow();
    const TestResult* failure = shown && shown->failed() ? shown : report->failure();
    QStringList all = explain(*report, failure) << noticeFor(*report);
    const TestRun* run = failure ? &failure->run : nullptr;
    if (failure && failure->original.puzzle == m_session.document().puzzle())
        run = &failure->original;
    // The lineup and the picture explain a wrong answer.
    if (run && run->verdict == Verdict::WrongAnswer)
        all.front() = m_workspace.hidesAnswerTo(run->puzzle) ? nameOf(run->verdict) : titleOf(*run);
    else if (report->startError() || (run && run->verdict != Verdict::Crash))
        all.prepend(run ? nameOf(run->verdict) : verdictOf(*report));
    return all;
}

void OutcomeBand::refresh() {
    const std::optional<Report>& report = m_session.report();
    const TestResults* results = m_session.results();
    m_tone = Tone::Neutral;
    if (report && !m_session.isOutdated() && (!report->progress || report->failure()))
        m_tone = report->passedAll() ? Tone::Good : Tone::Bad;
    const QStringList all = sentences();
    const QString owner = m_session.hasOpenGrade() ? escaped(report->file, u"") + ": " : QString();
    m_title->setText(QStringList{"", "✓ ", "✕ "}.at(qToUnderlying(m_tone)) + owner + all.front());
    m_details->setText(all.mid(1).join(' ').trimmed());
    m_details->setVisible(!m_details->text().isEmpty());
    m_usage->setText(results && results->peak.bytes > 0 ? usageSummary(*results) : QString());
    const int random = results ? results->passed - report->options.listedCount() : 0;
    m_random->setText(random > 0 && !results->failure() ? Text::tr("+ %n random", nullptr, random)
                                                        : QString());
    m_cells->parentWidget()->setVisible(results);
    m_cells->refresh();
    update();
}

void OutcomeBand::paintEvent(QPaintEvent*) {
    const StatusColours colours = StatusColours::of(palette());
    QPalette title = palette();
    if (m_tone != Tone::Neutral)
        title.setColor(QPalette::WindowText, m_tone == Tone::Good ? colours.good : colours.bad);
    m_title->setPalette(title);
    QPainter painter(this);
    paintRoundedPanel(painter, rect(),
                      std::array{colours.track, colours.goodTint, colours.badTint}.at(qToUnderlying(m_tone)));
}

} // namespace lineup::app
