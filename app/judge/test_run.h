#pragma once

#include "judge/build.h"
#include "judge/diagnosis.h"

#include <lineup/internal/judge.h>

namespace lineup::app {

enum class Verdict : quint8 { Passed, WrongAnswer, Malformed, Crash, TimeLimit, MemoryLimit };

/// One run of a program on one puzzle.
struct TestRun {
    Puzzle puzzle;
    Verdict verdict = Verdict::Passed;
    ProcessResult process{};
    Judgement judgement{};
    Diagnosis diagnosis{};
    bool checked = false; ///< It used the checked build.

    bool exceededLimit() const { return verdict == Verdict::TimeLimit || verdict == Verdict::MemoryLimit; }
};

/// Runs a program on a puzzle, and gives the verdict.
TestRun runTest(const Puzzle& puzzle, const Program& program, Limits limits, Runner& runner);

/// The same for a checked build, which is slower and so gets relaxed limits. Returns nothing unless the test
/// passes or a check names the fault.
std::optional<TestRun> runCheckedTest(const Puzzle& puzzle, Program program, Limits limits, Runner& runner);

/// The program, set to use files in place of the standard streams if it turns out to want them.
/// `words` are what the user named.
Program withDetectedFiles(const Program& program, const QStringList& words, Kind kind, Limits limits,
                          Runner& runner);

} // namespace lineup::app
