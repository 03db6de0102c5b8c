#include "judge/stress_test.h"

#include "judge/test_pass.h"

#include <lineup/text/write.h>

#include <QDeadlineTimer>

namespace lineup::app {
namespace {

class StressTest {
public:
    StressTest(const StressOptions& options, const CancelCheck& isCancelled,
               const ProgressCallback& onProgress)
        : m_options(options), m_isCancelled(isCancelled), m_onProgress(onProgress), m_runner(isCancelled) {}

    Report run() {
        m_onProgress({Phase::Building});
        return std::visit([this](const auto& built) { return reportOn(built); },
                          build(m_options.command, m_options.limits, m_runner));
    }

private:
    using Phase = TestProgress::Phase;

    Report reportOn(const auto& outcome) const {
        return {m_options.command.value(0), m_options.limits, m_options.count, outcome};
    }

    Report reportOn(const Program& built) {
        const Program program =
            withDetectedFiles(built, m_options.command, m_options.kind, m_options.limits, m_runner);
        const TestFunction plain = [&](const Puzzle& puzzle, Runner& runner) {
            return runTest(puzzle, program, m_options.limits, runner);
        };
        TestResults results = runPass(plain, Phase::Testing).value();
        results.language = program.language;
        results.files = program.command.files;
        if (!results.failure) {
            runCheckedPass(program, results);
        } else if (results.failure->run.process.end == supervisor::End::NotStarted) {
            return reportOn(StartError{StartError::Cause::SystemError, results.failure->run.process.errors});
        } else {
            confirmAndShrink(*results.failure, plain, results.gaveUp);
            findSourceLine(*results.failure, program);
        }
        return reportOn(results);
    }

    std::optional<TestResults> runPass(const TestFunction& test, Phase phase) const {
        return runTestPass(m_options, test, m_isCancelled,
                           [&](int done) { m_onProgress({phase, done, m_options.count}); });
    }

    /// A program with undefined behaviour can pass every test. The checked build finds that out.
    void runCheckedPass(const Program& program, TestResults& results) {
        const TestFunction checked = buildWithChecks(program);
        const auto again = checked ? runPass(checked, Phase::Checking) : std::nullopt;
        if (!again)
            return;
        results.passed = again->passed;
        results.failure = again->failure;
        results.passedChecks = !again->failure;
        if (results.failure)
            confirmAndShrink(*results.failure, checked, false);
    }

    /// Empty if the language has no checks, or this compiler lacks them.
    TestFunction buildWithChecks(const Program& program) {
        if (program.checkedFlags.isEmpty() || m_isCancelled())
            return {};
        m_onProgress({Phase::Checking});
        const auto checked = buildChecked(program, m_options.command, m_options.limits, m_runner);
        if (!checked)
            return {};
        return [this, checked](const Puzzle& puzzle, Runner& runner) {
            return runCheckedTest(puzzle, *checked, m_options.limits, runner);
        };
    }

    /// The checked build can often name the line behind a crash or an unpredictable failure.
    void findSourceLine(Failure& failure, const Program& program) {
        if (failure.run.verdict != Verdict::Crash && !failure.unpredictable)
            return;
        const TestFunction checked = buildWithChecks(program);
        const auto run = checked ? checked(failure.run.puzzle, m_runner) : std::nullopt;
        if (run && run->verdict == Verdict::Crash)
            failure.run.diagnosis = run->diagnosis;
    }

    /// The run on the puzzle, if it has the failure's verdict.
    std::optional<TestRun> reproduce(const Failure& failure, const TestFunction& test, const Puzzle& puzzle) {
        const auto run = test(puzzle, m_runner);
        return run && run->verdict == failure.run.verdict ? run : std::nullopt;
    }

    void confirmAndShrink(Failure& failure, const TestFunction& test, bool gaveUp) {
        m_onProgress({Phase::Shrinking});
        const bool slow = failure.run.exceededLimit();
        const int repeats = slow || failure.run.checked ? 1 : 5;
        for (int repeat = 0; repeat < repeats && !gaveUp && !failure.unpredictable; ++repeat)
            failure.unpredictable = !reproduce(failure, test, failure.run.puzzle);
        if (m_options.mode == RunMode::NoShrinking)
            return;
        // Shrinking a slow program would hold up the grading of a whole class.
        const bool skipped = failure.unpredictable || (slow && m_options.mode == RunMode::Score);
        failure.smallest = !skipped && shrink(failure, test);
    }

    /// Returns false if it ran out of time.
    bool shrink(Failure& failure, const TestFunction& test) {
        constexpr int maxSlowRuns = 5;
        constexpr std::chrono::milliseconds minTime = std::chrono::seconds(15);
        const QDeadlineTimer deadline(std::max(minTime, maxSlowRuns * m_options.limits.time));
        std::unordered_set<std::string> tried;
        std::vector<Puzzle> simpler = simplerPuzzles(failure.run.puzzle);
        for (std::size_t next = 0; next < simpler.size() && !m_isCancelled();) {
            if (deadline.hasExpired())
                return false;
            const Puzzle& puzzle = simpler[next++];
            const bool isNew = tried.insert(toText(puzzle)).second;
            if (const auto run = isNew ? reproduce(failure, test, puzzle) : std::nullopt) {
                failure.run = *run;
                simpler = simplerPuzzles(run->puzzle);
                next = 0;
            }
        }
        return true;
    }

    const StressOptions& m_options;
    const CancelCheck& m_isCancelled;
    const ProgressCallback& m_onProgress;
    Runner m_runner;
};

} // namespace

std::optional<Report> stressTest(const StressOptions& options, const CancelCheck& isCancelled,
                                 const ProgressCallback& onProgress) {
    const Report report = StressTest(options, isCancelled, onProgress).run();
    return isCancelled() ? std::nullopt : std::optional(report);
}

} // namespace lineup::app
