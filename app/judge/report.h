#pragma once

#include "judge/test_run.h"

namespace lineup::app {

/// The earliest test that a program failed, after shrinking.
struct Failure {
    TestRun run;
    int test = 0;               ///< The number of the test that it was shrunk from, counted from 1.
    bool unpredictable = false; ///< Running the same test again gave another verdict.
    bool smallest = true;       ///< False if shrinking was skipped or ran out of time.
};

/// What the tests showed about a program that could be run.
struct TestResults {
    QString language{};
    std::optional<FileNames> files{};
    int passed = 0;
    supervisor::Usage peak{};  ///< The most that any test used, in the plain build.
    bool passedChecks = false; ///< The checked build passed every test too.
    bool gaveUp = false;       ///< It exceeded a limit so often that the other tests were skipped.
    std::optional<TestRun> firstPass{};
    std::optional<Failure> failure{};
};

/// The result of testing one program to the end. Cancelled testing gives no report.
struct Report {
    QString file;
    Limits limits;
    int total = 0; ///< The number of tests.
    std::variant<TestResults, CompileError, StartError> outcome;

    // Each is null unless the outcome has it.
    const TestResults* results() const { return std::get_if<TestResults>(&outcome); }
    const CompileError* compileError() const { return std::get_if<CompileError>(&outcome); }
    const StartError* startError() const { return std::get_if<StartError>(&outcome); }
    const Failure* failure() const {
        return results() && results()->failure ? &*results()->failure : nullptr;
    }

    bool passedAll() const { return results() && !failure(); }
    int passedCount() const { return results() ? results()->passed : 0; }
    supervisor::Usage peak() const { return results() ? results()->peak : supervisor::Usage(); }
};

} // namespace lineup::app
