#include "judge/test_pass.h"

#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

/// What the threads of one pass share. They lock a mutex to use it.
class PassState {
public:
    explicit PassState(const StressOptions& options)
        : m_options(options), m_generator(options.kind, options.seed) {}

    bool hasNextTest() const {
        const bool stopsAtFailure = m_results.failure && m_options.mode != RunMode::Score;
        return m_started < m_options.count && !m_noVerdict && !m_results.gaveUp && !stopsAtFailure;
    }

    /// The test's number, from 1, and its puzzle.
    std::pair<int, Puzzle> takeNextTest() {
        const int index = m_started++;
        const auto& initial = m_options.initialTests;
        return {index + 1, index < std::ssize(initial) ? initial[index] : m_generator.next()};
    }

    void recordNoVerdict() { m_noVerdict = true; }

    void record(int number, const TestRun& run) {
        constexpr int maxExceededLimits = 3;
        m_results.peak = {std::max(m_results.peak.microseconds, run.process.usage.microseconds),
                          std::max(m_results.peak.bytes, run.process.usage.bytes)};
        if (run.exceededLimit() && m_options.mode == RunMode::Score &&
            ++m_exceededLimits >= maxExceededLimits)
            m_results.gaveUp = m_started < m_options.count;
        if (run.verdict == Verdict::Passed) {
            ++m_results.passed;
            if (!m_results.firstPass)
                m_results.firstPass = run;
        } else if (!m_results.failure || number < m_results.failure->test) {
            m_results.failure = {run, number};
        }
    }

    std::optional<TestResults> results() const {
        return m_noVerdict && !m_results.failure ? std::nullopt : std::optional(m_results);
    }

private:
    const StressOptions& m_options;
    Generator m_generator;
    TestResults m_results;
    int m_started = 0;
    int m_exceededLimits = 0;
    bool m_noVerdict = false;
};

} // namespace

std::optional<TestResults> runTestPass(const StressOptions& options, const TestFunction& test,
                                       const CancelCheck& isCancelled,
                                       const std::function<void(int)>& onProgress) {
    PassState state(options);
    int done = 0;
    std::mutex mutex;
    const auto work = [&] {
        Runner runner(isCancelled);
        std::unique_lock lock(mutex);
        while (state.hasNextTest() && !isCancelled()) {
            const auto [number, puzzle] = state.takeNextTest();
            lock.unlock();
            const std::optional<TestRun> run = test(puzzle, runner);
            lock.lock();
            if (run)
                state.record(number, *run);
            else
                state.recordNoVerdict();
            onProgress(++done);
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
