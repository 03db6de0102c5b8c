#include "gui/model/test_session.h"

#include "judge/stress_test.h"
#include "presentation/text.h"

#include <lineup/internal/lessons.h>

namespace lineup::app {
namespace {

/// The shrunk run if it is wrong about the candidate, or else the original if that is. Null if neither is.
const TestRun* runWrongAbout(int candidate, const TestResult& test) {
    if (test.run.mistakes.contains(candidate))
        return &test.run;
    if (test.original.mistakes.contains(candidate))
        return &test.original;
    return nullptr;
}

/// The candidate that a wrong answer is about.
std::optional<int> mistakeIn(const TestRun& run) {
    return run.verdict == Verdict::WrongAnswer ? run.judgement.candidate : std::nullopt;
}

/// Each report repaints the page, so of the random tests only some are reported.
bool isWorthShowing(const Report& soFar) {
    constexpr int randomTestsPerReport = 50;
    const int done = soFar.progress->done;
    return done <= soFar.options.listedCount() || done % randomTestsPerReport == 0;
}

} // namespace

TestSession::TestSession(Kind kind) : m_document(kind) {
    connect(&m_document, &Document::dragPreviewChanged, this, &TestSession::changed);
    connect(&m_document, &Document::changed, this, [this] {
        browseTo(View::OwnInput);
        emit changed();
    });
}

void TestSession::stressTest(const StressOptions& options) {
    if (isRunning() || options.kind != m_document.kind())
        return;
    start(m_testsJob, options, std::bind_front(&TestSession::setReport, this));
    m_inputRun.reset();
    m_state = State::Following;
    setReport(Report{.options = options, .progress = TestProgress()});
}

void TestSession::review(const StressOptions& options) {
    shutDown();
    m_view = View::Test;
    m_openedTest = 0;
    stressTest(options);
}

void TestSession::testAgain(const StressOptions& options) {
    const bool keepsInput = m_view == View::OwnInput && m_document.puzzle();
    shutDown();
    stressTest(options);
    if (keepsInput) {
        m_state = State::Browsing;
        runOnInput(options);
    }
}

void TestSession::runOnInput(StressOptions options) {
    if (isRunningOnInput() || !m_document.puzzle() || options.kind != m_document.kind())
        return;
    options.mode = RunMode::NoShrinking;
    options.samples = {*m_document.puzzle()};
    options.count = 1;
    start(m_inputJob, options, [this](const Report& report) {
        if (!report.results()) {
            // A build error is about the program as it is now. Tests that are going will report it
            // themselves.
            if (m_testsJob.isRunning())
                return;
            m_state = State::Browsing;
            setReport(report);
        } else if (!report.progress) {
            m_inputRun = report.results()->tests.first().run;
            if (runOnShow() == &*m_inputRun)
                emit runShown(mistakeIn(*m_inputRun));
        }
    });
    m_inputRun.reset();
    emit changed();
}

void TestSession::cancel() {
    m_testsJob.cancel();
    m_inputJob.cancel();
}

void TestSession::shutDown() {
    cancel();
    m_testsJob.abandon();
    m_inputJob.abandon();
}

void TestSession::markOutdated() {
    if (m_report)
        m_state = State::Outdated;
    m_inputRun.reset();
    emit changed();
}

const TestResult* TestSession::testOnShow() const {
    if (!results() || m_document.hasTextError())
        return nullptr;
    const std::optional<Puzzle> input = m_document.shownDraft().puzzle;
    const TestResult* opened = resultOf(m_openedTest);
    if (opened && (opened->run.puzzle == input || opened->original.puzzle == input))
        return opened;
    for (const TestResult& test : results()->tests) {
        if (test.original.puzzle == input)
            return &test;
    }
    return nullptr;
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

void TestSession::openTest(int index) {
    if (const TestResult* test = resultOf(index))
        show(index, test->run);
}

void TestSession::openOriginal() {
    if (const TestResult* test = resultOf(m_openedTest))
        show(m_openedTest, test->original);
}

bool TestSession::openSmallest(int candidate) {
    if (!results())
        return false;
    const TestRun* smallest = nullptr;
    int smallestIndex = 0;
    for (const auto& [index, test] : results()->tests.asKeyValueRange()) {
        const TestRun* run = runWrongAbout(candidate, test);
        if (run && (!smallest || sizeOf(run->puzzle) < sizeOf(smallest->puzzle))) {
            smallest = run;
            smallestIndex = index;
        }
    }
    if (!smallest)
        return false;
    show(smallestIndex, *smallest);
    return true;
}

void TestSession::setShowsStatement(bool shows) {
    if (shows)
        browseTo(View::Statement);
    else if (showsStatement())
        leaveStatement();
    emit changed();
}

bool TestSession::showsPuzzle() const {
    const bool couldNotRun = m_report && !results();
    return !showsStatement() && !couldNotRun;
}

void TestSession::leaveStatement() {
    if (testOnShow())
        m_view = View::Test;
    else
        m_view = m_document.history()->count() > 0 ? View::OwnInput : View::Example;
}

void TestSession::browseTo(View view) {
    m_view = view;
    if (m_state == State::Following)
        m_state = State::Browsing;
}

void TestSession::start(Job& job, StressOptions options, const std::function<void(const Report&)>& onReport) {
    if (startsWithWholeLibrary(options.source)) {
        if (!m_headerFolder)
            m_headerFolder.emplace();
        options.headerFolder = m_headerFolder->path();
    }
    job.start([this, &job, options, onReport] {
        const auto onProgress = [&](const Report& soFar) {
            if (isWorthShowing(soFar))
                job.post(std::bind_front(onReport, soFar));
        };
        if (const auto report = app::stressTest(options, job.cancelCheck(), onProgress)) {
            job.post(std::bind_front(onReport, *report));
            job.post([this, options] { precompileInBackground(options); });
        }
    });
}

void TestSession::precompileInBackground(const StressOptions& options) {
    if (m_precompiler.isRunning())
        return;
    m_precompiler.start(
        [this, options] { precompileHeader(options, BuildType::Plain, m_precompiler.cancelCheck()); });
}

void TestSession::setReport(const Report& report) {
    m_report = report;
    if (!results() && showsStatement())
        leaveStatement();
    else if (results() && m_state == State::Following)
        followReport();
    emit changed();
}

void TestSession::followReport() {
    const QMap<int, TestResult>& tests = results()->tests;
    const auto failure = std::ranges::find_if(tests, &TestResult::failed);
    if (failure != tests.end()) {
        show(failure.key(), failure->run);
        // A later report may have the same failure shrunk further.
        m_state = State::Following;
    } else if (m_report->passedAll() && m_view == View::Test) {
        openTest(tests.contains(m_openedTest) ? m_openedTest : 0);
    }
}

const TestResult* TestSession::resultOf(int index) const {
    if (!results())
        return nullptr;
    const auto found = results()->tests.find(index);
    return found == results()->tests.end() ? nullptr : &*found;
}

void TestSession::show(int index, const TestRun& run) {
    m_openedTest = index;
    m_document.commit({.puzzle = run.puzzle}, Text::tr("opening a puzzle"));
    browseTo(View::Test);
    emit runShown(mistakeIn(run));
}

} // namespace lineup::app
