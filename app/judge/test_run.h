#pragma once

#include "judge/build.h"

#include <lineup/internal/judge.h>

namespace lineup::app {

enum class Verdict : quint8 { Passed, WrongAnswer, Malformed, Crash, TimeLimit, MemoryLimit };

/// One run of a program on one puzzle.
struct TestRun {
    Puzzle puzzle;
    Source source{};
    Verdict verdict = Verdict::Passed;
    ProcessResult process{};
    Judgement judgement{};
    Answer mistakes{kindOf(puzzle)}; ///< The extra and the missing candidates of a wrong answer.
    Diagnosis diagnosis{};
    bool checked = false; ///< Whether the run used the checked build.

    /// Whether a failure that is no crash has been traced to a line.
    bool hasKnownCause() const { return verdict != Verdict::Crash && diagnosis.line > 0 && diagnosis.advice; }
    bool exceededLimit() const {
        return verdict == Verdict::TimeLimit || verdict == Verdict::MemoryLimit ||
               process.end == supervisor::End::FilesTooLarge;
    }
};

/// Runs a program on a puzzle, and gives the verdict.
TestRun runTest(const Puzzle& puzzle, const Program& program, Runner& runner);

/// The same for a checked build. Returns nothing unless the test passes or a check names the fault.
std::optional<TestRun> runCheckedTest(const Puzzle& puzzle, const Program& program, Runner& runner);

} // namespace lineup::app
