#include "judge/test_pass.h"

#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

struct IndexedTest {
    int index = 0;
    Puzzle puzzle;
};

/// What the threads of one pass share. They lock a mutex to use it.
class PassState {
public:
    explicit PassState(const StressOptions& options)
        : m_options(options), m_generator(options.kind, options.seed) {}

    bool hasNextTest() const {
        const int end = m_results.failure() ? m_options.listedCount() : m_options.count;
        return m_started < end && !m_noVerdict && !m_results.gaveUp;
    }

    IndexedTest takeNextTest() {
        const int index = m_started++;
        const TestName name = m_options.nameOf(index);
        const std::vector<Puzzle>& given = m_options.testsIn(name.group);
        if (name.number <= std::ssize(given))
            return {.index = index, .puzzle = given[name.number - 1]};
        return {.index = index, .puzzle = m_generator.next()};
    }

    void record(int index, const std::optional<TestRun>& run) {
        if (!run) {
            m_noVerdict = true;
            return;
        }
        if (m_results.gaveUp)
            return;
        supervisor::Usage& peak = m_results.peak;
        peak.microseconds = std::max(peak.microseconds, run->process.usage.microseconds);
        peak.bytes = std::max(peak.bytes, run->process.usage.bytes);
        const bool passed = run->verdict == Verdict::Passed;
        if (passed)
            ++m_results.passed;
        if (!isRandom(index) || !passed)
            m_results.tests.insert(index, {.name = m_options.nameOf(index), .original = *run});
        dropLaterRandomFailure();
        if (run->exceededLimit())
            giveUpIfHopeless();
    }

    const TestResults& soFar() const { return m_results; }
    std::optional<TestResults> results() const {
        if (m_noVerdict && !m_results.failure())
            return std::nullopt;
        return m_results;
    }

private:
    bool isRandom(int index) const { return index >= m_options.listedCount(); }

    /// Keeps a random test only if it is the first failure, since later ones depend on thread timing.
    void dropLaterRandomFailure() {
        const QMap<int, TestResult>& tests = m_results.tests;
        if (tests.isEmpty() || !isRandom(tests.lastKey()))
            return;
        const bool isFirstFailure = m_results.failure() == &tests.last();
        if (!isFirstFailure)
            m_results.tests.remove(tests.lastKey());
    }

    /// How many tests with an index from `first` up to, but not including, `end` have exceeded a limit.
    int countOverLimit(int first, int end) const {
        const QMap<int, TestResult>& tests = m_results.tests;
        return static_cast<int>(
            std::count_if(tests.lowerBound(first), tests.lowerBound(end),
                          [](const TestResult& test) { return test.run.exceededLimit(); }));
    }

    void giveUpIfHopeless() {
        constexpr int enoughOverLimit = 3;
        if (m_options.mode == RunMode::Score)
            giveUpScoreIfHopeless();
        else if (m_started < m_options.listedCount())
            m_results.gaveUp = countOverLimit(0, m_started) >= enoughOverLimit;
    }

    /// A score must not depend on thread timing, so only the first five numbered tests decide to give up.
    void giveUpScoreIfHopeless() {
        constexpr int decidingTests = 5;
        const int first = static_cast<int>(m_options.own.size());
        const int end = first + decidingTests;
        if (end >= m_options.listedCount() || countOverLimit(first, end) < decidingTests)
            return;
        m_results.gaveUp = true;
        m_results.passed = 0;
        m_results.tests.removeIf([end](const auto& test) { return test.key() >= end; });
    }

    const StressOptions& m_options;
    Generator m_generator;
    TestResults m_results;
    int m_started = 0;
    bool m_noVerdict = false;
};

} // namespace

std::optional<TestResults> runTestPass(const StressOptions& options, const TestFunction& test,
                                       const CancelCheck& isCancelled,
                                       const std::function<void(const TestResults&, int)>& onProgress) {
    PassState state(options);
    int done = 0;
    std::mutex mutex;
    const auto work = [&] {
        Runner runner(isCancelled);
        std::unique_lock lock(mutex);
        while (state.hasNextTest() && !isCancelled()) {
            const IndexedTest next = state.takeNextTest();
            lock.unlock();
            const std::optional<TestRun> run = test(next.puzzle, runner);
            lock.lock();
            state.record(next.index, run);
            ++done;
            onProgress(state.soFar(), done);
        }
    };
    QThreadPool pool;
    pool.setMaxThreadCount(options.threads);
    for (int thread = 0; thread < std::min(options.threads, options.count); ++thread)
        pool.start(work);
    pool.waitForDone();
    return state.results();
}

} // namespace lineup::app
