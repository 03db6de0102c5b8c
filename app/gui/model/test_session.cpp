#include "gui/model/test_session.h"

#include "judge/stress_test.h"
#include "presentation/text.h"

#include <lineup/internal/lessons.h>

namespace lineup::app {

TestSession::TestSession(Kind kind) : m_document(kind) {
    connect(&m_grading, &Grading::changed, this, &TestSession::changed);
    connect(&m_document, &Document::dragPreviewChanged, this, &TestSession::changed);
    connect(&m_document, &Document::changed, this, [this] {
        m_followsFailure = m_showsStatement = m_isOpenedTest = false;
        emit changed();
    });
}

void TestSession::stressTest(const QStringList& command, Limits limits, const std::vector<Puzzle>& own) {
    if (isRunning())
        return;
    const StressOptions options{m_document.kind(),          command, limits, RunMode::ShrinkAll,
                                samples(m_document.kind()), own};
    start(options, std::bind_front(&TestSession::setReport, this));
    m_classTab.reset();
    m_inputRun.reset();
    m_hasClass = m_outdated = false;
    m_followsFailure = true;
    setReport(Report{.options = options, .progress = TestProgress()});
}

void TestSession::runOnInput(const QStringList& command, Limits limits) {
    if (isRunning() || !m_document.puzzle())
        return;
    StressOptions options{m_document.kind(), command, limits, RunMode::NoShrinking, {*m_document.puzzle()}};
    options.count = 1;
    start(options, [this](const Report& report) {
        if (!report.results()) {
            // A build error is about the program as it is now.
            m_outdated = false;
            setReport(report);
        } else if (!report.progress) {
            m_inputRun = report.results()->tests.first().run;
        }
    });
    m_inputRun.reset();
    emit changed();
}

void TestSession::grade(const QString& folder, const PerKind<StressOptions>& tests) {
    m_job.abandon();
    m_grading.start(folder, tests);
    m_classTab.reset();
    m_hasClass = true;
    m_outdated = false;
    setReport(std::nullopt);
}

void TestSession::cancel() {
    m_job.cancel();
    if (!hasOpenGrade())
        m_grading.cancel();
}

void TestSession::shutDown() {
    m_job.abandon();
    m_grading.shutDown();
}

void TestSession::markOutdated() {
    closeGrade();
    m_outdated = m_report.has_value();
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
    if (!test)
        return nullptr;
    return test->run.puzzle == input ? &test->run : &test->original;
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

void TestSession::openGrade(const Report& report, Kind classTab) {
    m_job.abandon();
    m_classTab = classTab;
    m_inputRun.reset();
    m_showsStatement = m_outdated = false;
    m_followsFailure = m_isOpenedTest = true;
    setReport(report);
}

Kind TestSession::closeGrade() {
    const std::optional<Kind> classTab = std::exchange(m_classTab, std::nullopt);
    if (classTab) {
        m_job.abandon();
        setReport(std::nullopt);
    }
    return classTab.value_or(m_document.kind());
}

void TestSession::setShowsStatement(bool shows) {
    m_showsStatement = shows;
    m_followsFailure = m_followsFailure && !shows;
    emit changed();
}

void TestSession::start(StressOptions options, const std::function<void(const Report&)>& onReport) {
    if (startsWithWholeLibrary(options.source))
        options.headerFolder = (m_headerFolder ? *m_headerFolder : m_headerFolder.emplace()).path();
    m_job.start([this, options, onReport] {
        // Each report repaints the page, so of the random tests only some are reported.
        const auto onProgress = [&](const Report& soFar) {
            if (soFar.progress->done <= options.listedCount() || soFar.progress->done % 50 == 0)
                m_job.post(std::bind_front(onReport, soFar));
        };
        if (const auto report = app::stressTest(options, m_job.cancelCheck(), onProgress)) {
            m_job.post(std::bind_front(onReport, *report));
            m_job.post([this, options] {
                if (!m_precompiler.isRunning())
                    m_precompiler.start(
                        [=, this] { precompileHeader(options, false, m_precompiler.cancelCheck()); });
            });
        }
    });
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
