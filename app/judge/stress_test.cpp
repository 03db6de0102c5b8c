#include "judge/stress_test.h"

#include "judge/file_detection.h"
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
        const BuildResult result = built ? *built : build(m_options, m_runner);
        std::visit([this](const auto& outcome) { proceedWith(outcome); }, result);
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

    void proceedWith(const CompileError& error) { m_report.outcome = error; }
    void proceedWith(const StartError& error) { m_report.outcome = error; }

    void proceedWith(const Program& built) {
        publish({Phase::Testing, 0, m_options.count});
        const Program program = withDetectedFiles(built, m_options, m_runner);
        const TestFunction plain = [&](const Puzzle& puzzle, Runner& runner) {
            return runTest(puzzle, program, runner);
        };
        runTestPass(m_options, plain, m_isCancelled, [&](const TestResults& soFar, int done) {
            results() = soFar;
            results().language = program.language;
            results().checksName = program.toolchain.checksName;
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
        const std::optional<Program>& checkedProgram = checkedBuildOf(program);
        if (!checkedProgram)
            return;
        const TestFunction checked = [&](const Puzzle& puzzle, Runner& runner) {
            return runCheckedTest(puzzle, *checkedProgram, runner);
        };
        const auto onProgress = [this](const TestResults&, int done) {
            publish({Phase::Checking, done, m_options.count});
        };
        const auto again = runTestPass(m_options, checked, m_isCancelled, onProgress);
        if (!again)
            return;
        if (m_options.mode != RunMode::Score)
            results().passed = again->passed;
        results().passedChecks = !again->failure();
        results().tests.insert(again->tests);
        studyFailures(program, checked);
    }

    /// Makes the checked build on the first call. Nothing if the language or this compiler has no checks.
    const std::optional<Program>& checkedBuildOf(const Program& program) {
        if (!m_triedCheckedBuild) {
            m_triedCheckedBuild = true;
            m_checkedBuild = buildChecked(program, m_options, m_runner);
        }
        return m_checkedBuild;
    }

    /// Repeats the first failure, shrinks it, and looks for its line. If asked to, it studies the others too,
    /// but shrinks them only while there is time.
    void studyFailures(const Program& program, const TestFunction& test) {
        constexpr int maxSlowRuns = 5;
        constexpr std::chrono::milliseconds minTime = std::chrono::seconds(15);
        const QDeadlineTimer deadline(std::max(minTime, maxSlowRuns * m_options.limits.time));
        bool isFirst = true;
        for (const int index : results().tests.keys()) {
            TestResult result = results().tests.find(index).value();
            const bool isWanted =
                isFirst || (m_options.mode == RunMode::ShrinkAll && !result.run.exceededLimit());
            if (!result.failed() || !isWanted || m_isCancelled())
                continue;
            publish({Phase::Shrinking});
            if (isFirst)
                result.unpredictable = isUnpredictable(result.run, test);
            isFirst = false;
            if (m_options.mode != RunMode::NoShrinking)
                shrinkIfUseful(result, test, deadline);
            results().tests.insert(index, result);
            publish({Phase::Shrinking});
            findSourceLine(result, program);
            results().tests.insert(index, result);
        }
    }

    void shrinkIfUseful(TestResult& result, const TestFunction& test, QDeadlineTimer deadline) {
        // Shrinking a slow program would hold up the grading of a whole class.
        const bool isTooSlow = result.run.exceededLimit() && m_options.mode == RunMode::Score;
        if (result.unpredictable || isTooSlow)
            result.smallest = false;
        else
            result.smallest = shrink(result.run, test, deadline);
    }

    /// The checked build can often name the line behind a failure.
    void findSourceLine(TestResult& result, const Program& program) {
        // A second build for each wrong answer would hold up the grading of a whole class.
        const bool isWorthBuild = m_options.mode != RunMode::Score && !result.run.exceededLimit();
        const bool checksMayHelp =
            isWorthBuild || result.run.verdict == Verdict::Crash || result.unpredictable;
        if (result.run.checked || !checksMayHelp)
            return;
        const std::optional<Program>& checked = checkedBuildOf(program);
        if (!checked)
            return;
        const auto run = runCheckedTest(result.run.puzzle, *checked, m_runner);
        if (!run || run->verdict != Verdict::Crash)
            return;
        // A check that traps prints no line number, so the original diagnosis is more useful.
        if (run->process.end == supervisor::End::BadInstruction)
            return;
        result.run.diagnosis = run->diagnosis;
        if (result.run.verdict == Verdict::Crash)
            result.run.process.errors += run->process.errors;
    }

    /// Tests the puzzle, and returns the run if it shares its verdict and a wrong candidate with `failed`.
    std::optional<TestRun> reproduce(const TestRun& failed, const TestFunction& test, const Puzzle& puzzle) {
        auto run = test(puzzle, m_runner);
        if (!run || run->verdict != failed.verdict)
            return std::nullopt;
        if (!failed.mistakes.empty() && (run->mistakes & failed.mistakes).empty())
            return std::nullopt;
        return run;
    }

    bool isUnpredictable(const TestRun& failed, const TestFunction& test) {
        if (results().gaveUp)
            return false;
        const bool isSlow = failed.exceededLimit() || failed.checked;
        const int repeats = isSlow ? 1 : 5;
        for (int repeat = 0; repeat < repeats; ++repeat) {
            if (!reproduce(failed, test, failed.puzzle))
                return true;
        }
        return false;
    }

    /// Returns false if it ran out of time.
    bool shrink(TestRun& failed, const TestFunction& test, QDeadlineTimer deadline) {
        std::unordered_set<std::string> tried;
        std::vector<Puzzle> simpler = simplerPuzzles(failed.puzzle);
        std::size_t next = 0;
        while (next < simpler.size() && !m_isCancelled()) {
            if (deadline.hasExpired())
                return false;
            const Puzzle& puzzle = simpler[next++];
            const bool isNew = tried.insert(toText(puzzle)).second;
            if (!isNew)
                continue;
            if (const auto run = reproduce(failed, test, puzzle)) {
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
    bool m_triedCheckedBuild = false;
    std::optional<Program> m_checkedBuild;
};

} // namespace

std::optional<Report> stressTest(const StressOptions& options, const CancelCheck& isCancelled,
                                 const ProgressCallback& onProgress,
                                 const std::optional<BuildResult>& built) {
    Report report = StressTest(options, isCancelled, onProgress).run(built);
    if (isCancelled())
        return std::nullopt;
    return report;
}

} // namespace lineup::app
