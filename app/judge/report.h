#pragma once

#include "judge/test_run.h"

#include <QMap>

namespace lineup::app {

/// One test's outcome.
struct TestResult {
    TestName name;
    TestRun original;
    TestRun run = original;     ///< The smallest puzzle found that fails in the same way.
    bool unpredictable = false; ///< Running the same test again gave another verdict.
    bool smallest = true;       ///< False if shrinking was wanted, but was too slow or of no use.

    bool failed() const { return run.verdict != Verdict::Passed; }
};

/// What the tests showed about a program that could be run.
struct TestResults {
    QString language{};
    std::optional<Bilingual> checksName{}; ///< Nothing if the toolchain has no checked build.
    std::optional<FileNames> files{};
    QMap<int, TestResult> tests{}; ///< By index. Of the random tests, only the first failure is kept.
    int passed = 0;
    supervisor::Usage peak{};  ///< The most that any test used, in the plain build.
    bool passedChecks = false; ///< The checked build passed every test too.
    bool gaveUp = false;       ///< The program exceeded a limit so often that the other tests were skipped.

    const TestResult* failure() const {
        const auto found = std::ranges::find_if(tests, &TestResult::failed);
        return found == tests.end() ? nullptr : &*found;
    }
};

struct TestProgress {
    enum class Phase : quint8 { Building, Testing, Checking, Shrinking, Grading };

    Phase phase = Phase::Building;
    int done = 0;
    int total = 0;
};

/// What is known about one program.
struct Report {
    StressOptions options;
    QString file = options.command.value(0);
    std::variant<TestResults, CompileError, StartError> outcome{};
    std::optional<TestProgress> progress{}; ///< Set until the testing is complete.

    // Each is null unless the outcome has it.
    const TestResults* results() const { return std::get_if<TestResults>(&outcome); }
    const CompileError* compileError() const { return std::get_if<CompileError>(&outcome); }
    const StartError* startError() const { return std::get_if<StartError>(&outcome); }
    const TestResult* failure() const { return results() ? results()->failure() : nullptr; }

    /// Only the checked build fails. A judge would not know, so a score does not count that as a failure.
    bool passedByLuck() const {
        return options.mode == RunMode::Score && failure() && failure()->run.checked;
    }
    Verdict verdict() const {
        return failure() && !passedByLuck() ? failure()->run.verdict : Verdict::Passed;
    }
    bool passedAll() const { return results() && verdict() == Verdict::Passed && !progress; }
    int passedCount() const { return results() ? results()->passed : 0; }
    supervisor::Usage peak() const { return results() ? results()->peak : supervisor::Usage(); }
};

} // namespace lineup::app
