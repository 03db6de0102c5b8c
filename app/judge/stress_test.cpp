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

    Report run(const std::optional<BuildResult>& built) {
        publish({Phase::Building});
        std::visit([this](const auto& result) { proceedWith(result); },
                   built ? *built : build(m_options, m_runner));
        m_report.progress.reset();
        return m_report;
    }

private:
    using Phase = TestProgress::Phase;

    TestResults& results() { return std::get<TestResults>(m_report.outcome); }

    void publish(TestProgress progress) {
        m_report.progress = progress;
        m_onProgress(m_report);
    }

    void proceedWith(const auto& error) { m_report.outcome = error; }

    void proceedWith(const Program& built) {
        const Program program = withDetectedFiles(built, m_options, m_runner);
        const TestFunction plain = [&](const Puzzle& puzzle, Runner& runner) {
            return runTest(puzzle, program, runner);
        };
        runTestPass(m_options, plain, m_isCancelled, [&](const TestResults& soFar, int done) {
            results() = soFar;
            results().language = program.language;
            results().checksName = program.toolchain.row["checksName"].toObject();
            results().files = program.command.files;
            publish({Phase::Testing, done, m_options.count});
        });
        const TestResult* failure = m_report.failure();
        if (!failure)
            runCheckedPass(program);
        else if (failure->run.process.end == supervisor::End::NotStarted)
            m_report.outcome = StartError{StartError::Cause::SystemError, failure->run.process.errors};
        else
            studyFailures(program, plain);
    }

    /// A program with undefined behaviour can pass every test. The checked build finds that out.
    void runCheckedPass(const Program& program) {
        publish({Phase::Checking});
        const TestFunction checked = checkedBuildOf(program);
        const auto onProgress = [this](const TestResults&, int done) {
            publish({Phase::Checking, done, m_options.count});
        };
        const auto again =
            checked ? runTestPass(m_options, checked, m_isCancelled, onProgress) : std::nullopt;
        if (!again)
            return;
        if (m_options.mode != RunMode::Score)
            results().passed = again->passed;
        results().passedChecks = !again->failure();
        results().tests.insert(again->tests);
        studyFailures(program, checked);
    }

    /// It is built once. Empty if the language has no checks, or this compiler lacks them.
    const TestFunction& checkedBuildOf(const Program& program) {
        if (!m_checked) {
            m_checked.emplace();
            if (const auto built = buildChecked(program, m_options, m_runner))
                *m_checked = [built](const Puzzle& puzzle, Runner& runner) {
                    return runCheckedTest(puzzle, *built, runner);
                };
        }
        return *m_checked;
    }

    /// Repeats and shrinks the first failure and then, if asked to and while there is time, the others.
    void studyFailures(const Program& program, const TestFunction& test) {
        constexpr int maxSlowRuns = 5;
        constexpr std::chrono::milliseconds minTime = std::chrono::seconds(15);
        const QDeadlineTimer deadline(std::max(minTime, maxSlowRuns * m_options.limits.time));
        bool isFirst = true;
        for (const int index : results().tests.keys()) {
            TestResult result = results().tests.find(index).value();
            const bool isWanted =
                isFirst || (m_options.mode == RunMode::ShrinkAll && !result.run.exceededLimit());
            if (!result.failed() || !isWanted || deadline.hasExpired())
                continue;
            publish({Phase::Shrinking});
            result.unpredictable = std::exchange(isFirst, false) && isUnpredictable(result.run, test);
            // Shrinking a slow program would hold up the grading of a whole class.
            const bool skipped =
                result.unpredictable || (result.run.exceededLimit() && m_options.mode == RunMode::Score);
            result.smallest =
                m_options.mode == RunMode::NoShrinking || (!skipped && shrink(result.run, test, deadline));
            findSourceLine(result, program);
            results().tests.insert(index, result);
        }
    }

    /// The checked build can often name the line behind a crash or an unpredictable failure.
    void findSourceLine(TestResult& result, const Program& program) {
        if (result.run.checked || (result.run.verdict != Verdict::Crash && !result.unpredictable))
            return;
        const TestFunction& checked = checkedBuildOf(program);
        // A trap names no line, and says less than the first failure did.
        if (const auto run = checked ? checked(result.run.puzzle, m_runner) : std::nullopt;
            run && run->verdict == Verdict::Crash && run->process.end != supervisor::End::BadInstruction) {
            result.run.diagnosis = run->diagnosis;
            result.run.process.errors += run->process.errors;
        }
    }

    /// The run on the puzzle, if it has the verdict of `failed`, and a wrong candidate in common with it.
    std::optional<TestRun> reproduce(const TestRun& failed, const TestFunction& test, const Puzzle& puzzle) {
        const auto run = test(puzzle, m_runner);
        const bool isSame = run && run->verdict == failed.verdict &&
                            (failed.mistakes.empty() || !(run->mistakes & failed.mistakes).empty());
        return isSame ? run : std::nullopt;
    }

    bool isUnpredictable(const TestRun& failed, const TestFunction& test) {
        const int repeats = failed.exceededLimit() || failed.checked ? 1 : 5;
        for (int repeat = 0; repeat < repeats && !results().gaveUp; ++repeat) {
            if (!reproduce(failed, test, failed.puzzle))
                return true;
        }
        return false;
    }

    /// Returns false if it ran out of time.
    bool shrink(TestRun& failed, const TestFunction& test, QDeadlineTimer deadline) {
        std::unordered_set<std::string> tried;
        std::vector<Puzzle> simpler = simplerPuzzles(failed.puzzle);
        for (std::size_t next = 0; next < simpler.size() && !m_isCancelled();) {
            if (deadline.hasExpired())
                return false;
            const Puzzle& puzzle = simpler[next++];
            const bool isNew = tried.insert(toText(puzzle)).second;
            if (const auto run = isNew ? reproduce(failed, test, puzzle) : std::nullopt) {
                failed = *run;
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
    Report m_report{m_options};
    std::optional<TestFunction> m_checked;
};

} // namespace

std::optional<Report> stressTest(const StressOptions& options, const CancelCheck& isCancelled,
                                 const ProgressCallback& onProgress,
                                 const std::optional<BuildResult>& built) {
    const Report report = StressTest(options, isCancelled, onProgress).run(built);
    return isCancelled() ? std::nullopt : std::optional(report);
}

} // namespace lineup::app
