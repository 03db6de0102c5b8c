#include "gui/model/test_session.h"

#include <lineup/internal/validate.h>

namespace lineup::app {

void TestSession::stressTest(const QStringList& command, Limits limits) {
    if (isRunning())
        return;
    m_submissions.reset();
    m_openedPath.clear();
    StressOptions options{m_kind, command, limits};
    if (m_lastFailure)
        options.initialTests.insert(options.initialTests.begin(), *m_lastFailure);
    startTesting(options);
}

void TestSession::runOn(const Puzzle& puzzle, const QStringList& command, Limits limits) {
    if (!isRunning())
        startTesting({m_kind, command, limits, RunMode::NoShrinking, {puzzle}, 1});
}

void TestSession::grade(const QString& folder, Limits limits) {
    if (isRunning())
        return;
    m_submissions.emplace();
    m_grades.clear();
    m_openedPath.clear();
    start([kind = m_kind, folder, limits](QPromise<Update>& promise) {
        const Submissions submissions = findSubmissions({folder});
        promise.addResult(Update(submissions));
        app::grade(
            {kind, submissions, limits}, [&] { return promise.isCanceled(); },
            [&](int index, const Report& report) { promise.addResult(Update(Grade{index, report})); });
    });
}

void TestSession::openGrade(int index) {
    const auto grade = m_grades.constFind(index);
    if (!m_submissions || grade == m_grades.constEnd())
        return;
    m_openedPath = m_submissions->programs.at(index).path;
    setReport(*grade);
}

void TestSession::closeGrade() {
    if (m_openedPath.isEmpty())
        return;
    // A run of this program must not report under the name of the next one that is opened.
    if (m_progress.phase != TestProgress::Phase::Grading)
        m_job.abandon();
    m_openedPath.clear();
    setReport(std::nullopt);
}

void TestSession::start(const Job<Update>::Work& work) {
    m_progress = {};
    m_cancelled = false;
    m_finalReport.reset();
    m_job.start(work);
    setReport(std::nullopt);
}

void TestSession::startTesting(const StressOptions& options) {
    start([options](QPromise<Update>& promise) {
        const auto report = app::stressTest(
            options, [&] { return promise.isCanceled(); },
            [&](TestProgress progress) { promise.addResult(Update(progress)); });
        if (report)
            promise.addResult(Update(*report));
    });
}

void TestSession::apply(const Update& update) {
    if (const auto* report = std::get_if<Report>(&update)) {
        m_finalReport = *report;
    } else if (const auto* progress = std::get_if<TestProgress>(&update)) {
        m_progress = *progress;
    } else if (const auto* submissions = std::get_if<Submissions>(&update)) {
        m_submissions = *submissions;
        m_progress = {TestProgress::Phase::Grading, 0, static_cast<int>(submissions->programs.size())};
    } else {
        const auto& [index, report] = std::get<Grade>(update);
        m_grades.insert(index, report);
        ++m_progress.done;
    }
    emit progressed();
}

void TestSession::finish() {
    m_cancelled = m_job.isCancelled();
    const Failure* failure = m_finalReport ? m_finalReport->failure() : nullptr;
    if (failure && meetsConstraints(failure->run.puzzle))
        m_lastFailure = failure->run.puzzle;
    if (m_finalReport)
        setReport(m_finalReport);
    else
        emit changed();
}

void TestSession::setReport(const std::optional<Report>& report) {
    m_report = report;
    m_hasNewFailure = report && report->failure();
    emit changed();
}

} // namespace lineup::app
