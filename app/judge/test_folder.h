#pragma once

#include "io/file_error.h"

#include <lineup/internal/judge.h>
#include <lineup/internal/validate.h>

namespace lineup::app {

/// A coach's own tests: `001.in` with `001.ans`, or `01` with `01.a`.
struct TestFolder {
    struct NoAnswer {};
    struct NoInput {};
    struct BadAnswer {
        Judgement judgement;
        Puzzle puzzle;
    };
    struct Fault {
        QString file;
        std::variant<FileError, InputFault, NoAnswer, NoInput, BadAnswer> what;
    };

    std::vector<Puzzle> tests;
    std::vector<Fault> faults;
};

TestFolder readTestFolder(const QString& path, Kind kind);

} // namespace lineup::app
