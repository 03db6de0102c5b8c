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
        const int end = m_results.failure() ? m_options.listedCount() : m_options.count;
        return m_started < end && !m_noVerdict && !m_results.gaveUp;
    }

    /// The test's place, and its puzzle.
    std::pair<int, Puzzle> takeNextTest() {
        const int index = m_started++;
        const auto [group, number] = m_options.nameOf(index);
        const std::vector<Puzzle>& given =
            *std::array{&m_options.samples, &m_options.own, &m_options.numbered}.at(qToUnderlying(group));
        return {index, number <= std::ssize(given) ? given[number - 1] : m_generator.next()};
    }

    void record(int index, const std::optional<TestRun>& run) {
        m_noVerdict = m_noVerdict || !run;
        if (!run || m_results.gaveUp)
            return;
        m_results.peak = {std::max(m_results.peak.microseconds, run->process.usage.microseconds),
                          std::max(m_results.peak.bytes, run->process.usage.bytes)};
        m_results.passed += run->verdict == Verdict::Passed ? 1 : 0;
        if (index < m_options.listedCount() || run->verdict != Verdict::Passed)
            m_results.tests.insert(index, {m_options.nameOf(index), *run});
        // Which random tests are under way at the first failure is chance, so a later one is not kept.
        QMap<int, TestResult>& tests = m_results.tests;
        if (!tests.isEmpty() && tests.lastKey() >= m_options.listedCount() &&
            m_results.failure() != &std::as_const(tests).last())
            tests.remove(tests.lastKey());
        if (run->exceededLimit())
            giveUpIfHopeless();
    }

    const TestResults& soFar() const { return m_results; }
    std::optional<TestResults> results() const {
        return m_noVerdict && !m_results.failure() ? std::nullopt : std::optional(m_results);
    }

private:
    /// A score must not depend on which tests were under way, so only the first five numbered ones decide.
    void giveUpIfHopeless() {
        const bool isScore = m_options.mode == RunMode::Score;
        const int enough = isScore ? 5 : 3;
        const int end = isScore ? static_cast<int>(m_options.own.size()) + enough : m_started;
        const auto counts = [&](int index) {
            return (!isScore || (index >= end - enough && index < end)) &&
                   m_results.tests.find(index)->run.exceededLimit();
        };
        m_results.gaveUp =
            std::ranges::count_if(m_results.tests.keys(), counts) >= enough && end < m_options.listedCount();
        if (m_results.gaveUp && isScore) {
            m_results.tests.removeIf([end](const auto& test) { return test.key() >= end; });
            m_results.passed = 0;
        }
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
            const auto [index, puzzle] = state.takeNextTest();
            lock.unlock();
            const std::optional<TestRun> run = test(puzzle, runner);
            lock.lock();
            state.record(index, run);
            onProgress(state.soFar(), ++done);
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
