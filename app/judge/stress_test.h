#pragma once

#include "judge/report.h"

#include <lineup/internal/generate.h>

#include <QThread>

namespace lineup::app {

enum class RunMode : quint8 {
    FindFailure, ///< Stop at the first failure, and shrink it.
    Score,       ///< Run every test, and shrink the first failure.
    NoShrinking  ///< Stop at the first failure, and report it as it is.
};

struct StressOptions {
    static constexpr int defaultCount = 1000;

    Kind kind = Kind::Path;
    QStringList command{};
    Limits limits = Limits::of(kind);
    RunMode mode = RunMode::FindFailure;
    std::vector<Puzzle> initialTests = samples(kind);
    int count = defaultCount; ///< Generated tests follow the initial ones, up to this many in all.
    quint64 seed = 1;
    int threads = QThread::idealThreadCount();
};

struct TestProgress {
    enum class Phase : quint8 { Building, Testing, Checking, Shrinking, Grading };

    Phase phase = Phase::Building;
    int done = 0;
    int total = 0;
};
using ProgressCallback = std::function<void(TestProgress)>;

/// Builds a program and tests it as a judge would. It blocks, and returns nothing if it is cancelled.
/// `onProgress` is called from any thread, one call at a time.
std::optional<Report> stressTest(const StressOptions& options, const CancelCheck& isCancelled,
                                 const ProgressCallback& onProgress);

} // namespace lineup::app
