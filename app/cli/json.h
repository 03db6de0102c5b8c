#pragma once

#include "io/file_error.h"
#include "judge/submissions.h"

#include <lineup/text/read.h>

// The lines of `--json`. Their fields and codes are released, and must not change.
namespace lineup::app {

std::string jsonLine(const Puzzle& puzzle);
std::string jsonLine(const QString& file, const ReadError& error);
std::string jsonLine(const QString& file, const FileError& error);
std::string jsonLine(const Report& report);
/// For a program that has been graded.
std::string jsonLine(const Submission& program);
/// A line for each graded program, with its pupil and its kind, and for each pupil who has no program.
std::string jsonLines(const Submissions& submissions);

} // namespace lineup::app
