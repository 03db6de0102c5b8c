#pragma once

#include "judge/prepare.h"

#include <lineup/internal/judge.h>

#include <functional>

namespace lineup::app {

struct HuntOptions {
    static constexpr int defaultCount = 1000;

    Kind kind = Kind::Path;
    QStringList command{};
    int count = defaultCount;
    quint64 seed = 1;
    std::chrono::milliseconds timeLimit = std::chrono::seconds(2);
    std::optional<Puzzle> first{}; ///< Tried before the samples.
};

struct HuntProgress {
    enum class Stage : quint8 { Preparing, Testing, Shrinking };

    Stage stage = Stage::Preparing;
    int done = 0;
    int total = 0;
};

/// A puzzle that the program gets wrong.
struct Failure {
    enum class Type : quint8 { WrongAnswer, Malformed, Crash, TimeOut };

    Type type;
    Puzzle puzzle;
    Run run;
    Judgement judgement{};
    int test = 0;         ///< The number of the earliest failing test, from 1.
    bool smallest = true; ///< False if the time for shrinking ran out.
};

struct Passed {
    int tests = 0;
};
struct Cancelled {};

using HuntResult = std::variant<Passed, Failure, StartFailure, Cancelled>;

/// Tests a program on all cores and shrinks its earliest failure. It blocks until then, and calls
/// `report` from any of its threads, one call at a time.
HuntResult hunt(const HuntOptions& options, const std::atomic_bool& cancelled,
                const std::function<void(HuntProgress)>& report);

} // namespace lineup::app
