#pragma once

#include "judge/report.h"

#include <lineup/internal/generate.h>

#include <QThread>

#include <functional>

namespace lineup::app {

struct HuntOptions {
    static constexpr int defaultCount = 1000;

    enum class Aim : quint8 {
        Failure, ///< Stop at the first failure, and shrink it.
        Score,   ///< Run every test, and shrink the first failure.
        Answer   ///< Leave the puzzle as it is.
    };

    Kind kind = Kind::Path;
    QStringList command{};
    Limits limits = Limits::of(kind);
    Aim aim = Aim::Failure;
    std::vector<Puzzle> opening = samples(kind);
    int count = defaultCount; ///< Generated tests follow the opening, up to this many in all.
    quint64 seed = 1;
    int threads = QThread::idealThreadCount();
};

struct HuntProgress {
    enum class Stage : quint8 { Preparing, Testing, Checking, Shrinking, Grading };

    Stage stage = Stage::Preparing;
    int done = 0;
    int total = 0;
};
using ProgressSink = std::function<void(HuntProgress)>;

/// Builds a program and tests it as a judge would. It blocks until then, and calls `tell` from any of its
/// threads, one call at a time.
Report hunt(const HuntOptions& options, const std::atomic_bool& cancelled, const ProgressSink& tell);

} // namespace lineup::app
