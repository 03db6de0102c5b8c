#pragma once

#include "judge/build.h"
#include "judge/diagnosis.h"

#include <lineup/internal/judge.h>

namespace lineup::app {

enum class Verdict : quint8 { Passed, WrongAnswer, Malformed, Crash, TimeLimit, MemoryLimit, CompileError };

/// One run of a program on one puzzle.
struct Trial {
    Puzzle puzzle;
    Verdict verdict = Verdict::Passed;
    Run run{};
    Judgement judgement{};
    Diagnosis diagnosis{};
    bool checked = false; ///< It was the build with checks.

    bool brokeALimit() const { return verdict == Verdict::TimeLimit || verdict == Verdict::MemoryLimit; }
};

/// All that was found out about one program.
struct Report {
    QString file{};
    Limits limits{};
    QString language{};
    std::optional<FileNames> files{};
    std::optional<Obstacle> obstacle{};

    int passed = 0;
    int total = 0;
    warden::Usage most{}; ///< On any test, by the plain build.
    bool checked = false; ///< The build with checks passed too.
    bool gaveUp = false;  ///< It broke a limit so often that the other tests were left out.
    bool cancelled = false;

    /// The failure or, if there is none, the first run.
    std::optional<Trial> trial{};
    int test = 0; ///< The number of the earliest failing test, from 1.
    bool unpredictable = false;
    bool smallest = true; ///< False if shrinking was left out, or its time ran out.

    Verdict verdict() const {
        if (obstacle)
            return Verdict::CompileError;
        return trial ? trial->verdict : Verdict::Passed;
    }
    const Trial* failure() const { return trial && verdict() != Verdict::Passed ? &*trial : nullptr; }
};

} // namespace lineup::app
