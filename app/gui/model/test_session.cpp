#include "gui/model/test_session.h"

#include "presentation/text.h"

#include <lineup/internal/lessons.h>

namespace lineup::app {

TestSession::TestSession(Kind kind, HeaderCache& headers) : m_document(kind), m_headers(headers) {
    connect(&m_document, &Document::dragPreviewChanged, this, &TestSession::changed);
    connect(&m_document, &Document::changed, this, [this] {
        m_followsFailure = m_showsStatement = m_isOpenedTest = false;
        emit changed();
    });
}

void TestSession::stressTest(const QStringList& command, Limits limits, const std::vector<Puzzle>& own) {
    if (isRunning())
        return;
    const StressOptions options{.kind = m_document.kind(),
                                .command = command,
                                .limits = limits,
                                .mode = RunMode::ShrinkAll,
                                .own = own,
                                .headerFolder = m_headers.folder()};
    m_job.start([options](QPromise<Update>& promise) {
        // The future keeps every update, so of the random tests only some are reported.
        const auto onProgress = [&](const Report& soFar) {
            if (soFar.progress->done <= options.listedCount() || soFar.progress->done % 50 == 0)
                promise.addResult(Update(soFar));
        };
        if (const auto report = app::stressTest(options, [&] { return promise.isCanceled(); }, onProgress))
            promise.addResult(Update(*report));
    });
    m_submissions.reset();
    m_inputRun.reset();
    m_outdated = false;
    m_followsFailure = true;
    setReport(Report{.options = options, .progress = TestProgress()});
}

void TestSession::runOnInput(const QStringList& command, Limits limits) {
    if (isRunning() || !m_document.puzzle())
        return;
    const StressOptions options{.kind = m_document.kind(),
                                .command = command,
                                .limits = limits,
                                .mode = RunMode::NoShrinking,
                                .samples = {*m_document.puzzle()},
                                .count = 1,
                                .headerFolder = m_headers.folder()};
    m_job.start([options](QPromise<Update>& promise) {
        if (const auto report =
                app::stressTest(options, [&] { return promise.isCanceled(); }, [](const Report&) {}))
            promise.addResult(report->results() ? Update(report->results()->tests.first().run)
                                                : Update(*report));
    });
    m_inputRun.reset();
    emit changed();
}

void TestSession::grade(const QString& folder, Limits limits) {
    if (isRunning())
        return;
    m_job.start([kind = m_document.kind(), folder, limits](QPromise<Update>& promise) {
        const Submissions submissions = findSubmissions({folder});
        promise.addResult(Update(submissions));
        app::grade(
            submissions.programs, gradingOptions(kind, limits), [&] { return promise.isCanceled(); },
            [&](int index, const Report& report) { promise.addResult(Update(Grade{index, report})); });
    });
    m_submissions.emplace();
    m_grades.clear();
    m_showsStatement = m_outdated = false;
    setReport(std::nullopt);
}

void TestSession::markOutdated() {
    m_outdated = m_report && !m_submissions;
    m_inputRun.reset();
    emit changed();
}

const TestResult* TestSession::testOnShow() const {
    if (!results() || m_document.hasTextError())
        return nullptr;
    const QMap<int, TestResult>& tests = results()->tests;
    const std::optional<Puzzle> input = m_document.shownDraft().puzzle;
    const auto hasInput = [&](const TestResult& test) { return test.original.puzzle == input; };
    auto test = tests.find(m_openedTest);
    if (test == tests.end() || (test->run.puzzle != input && !hasInput(*test)))
        test = std::ranges::find_if(tests, hasInput);
    return test == tests.end() ? nullptr : &*test;
}

const TestRun* TestSession::runOnShow() const {
    const std::optional<Puzzle> input = m_document.shownDraft().puzzle;
    if (m_inputRun && m_inputRun->puzzle == input && !m_document.hasTextError())
        return &*m_inputRun;
    const TestResult* test = testOnShow();
    return test && test->run.puzzle != input ? &test->original : (test ? &test->run : nullptr);
}

void TestSession::openTest(int index, bool shrunk) {
    if (results() && results()->tests.contains(index)) {
        const TestResult test = *results()->tests.find(index);
        show(index, shrunk ? test.run : test.original);
    }
}

bool TestSession::openSmallest(int candidate) {
    std::map<std::pair<qsizetype, int>, bool> bySize;
    for (const auto& [index, test] : results() ? results()->tests.toStdMap() : std::map<int, TestResult>()) {
        const bool shrunk = test.run.mistakes.contains(candidate);
        if (shrunk || test.original.mistakes.contains(candidate))
            bySize[{sizeOf((shrunk ? test.run : test.original).puzzle).value_or(0), index}] = shrunk;
    }
    if (!bySize.empty())
        openTest(bySize.begin()->first.second, bySize.begin()->second);
    return !bySize.empty();
}

void TestSession::openGrade(int index) {
    if (!m_submissions || !m_grades.contains(index))
        return;
    m_followsFailure = true;
    setReport(m_grades.find(index).value());
}

void TestSession::closeGrade() {
    if (hasOpenGrade())
        setReport(std::nullopt);
}

void TestSession::setShowsStatement(bool shows) {
    m_showsStatement = shows;
    m_followsFailure = m_followsFailure && !shows;
    emit changed();
}

void TestSession::apply(const Update& update) {
    if (const auto* report = std::get_if<Report>(&update)) {
        if (report->results() && !report->progress)
            m_headers.prepare(report->results()->precompile);
        // A build error in a run on one input is about the program as it is now.
        m_outdated = m_outdated && report->options.mode != RunMode::NoShrinking;
        setReport(*report);
        return;
    }
    if (const auto* run = std::get_if<TestRun>(&update))
        m_inputRun = *run;
    else if (const auto* submissions = std::get_if<Submissions>(&update))
        m_submissions = *submissions;
    else
        m_grades.insert(std::get<Grade>(update).index, std::get<Grade>(update).report);
    emit changed();
}

void TestSession::setReport(const std::optional<Report>& report) {
    m_report = report;
    m_showsStatement = m_showsStatement && report && report->results();
    if (const TestResult* failure = m_followsFailure && report ? report->failure() : nullptr) {
        show(std::ranges::find_if(results()->tests, &TestResult::failed).key(), failure->run);
        m_followsFailure = true;
    } else if (m_followsFailure && m_isOpenedTest && !m_showsStatement && report && report->passedAll()) {
        openTest(results()->tests.contains(m_openedTest) ? m_openedTest : 0);
    }
    emit changed();
}

void TestSession::show(int index, const TestRun& run) {
    m_openedTest = index;
    m_followsFailure = m_showsStatement = false;
    m_document.open(run.puzzle, Text::tr("opening a puzzle"));
    m_isOpenedTest = true;
    emit testOpened(run.verdict == Verdict::WrongAnswer ? run.judgement.candidate : std::nullopt);
}

} // namespace lineup::app
