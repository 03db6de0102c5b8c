#pragma once

#include "io/file_error.h"
#include "judge/report.h"

#include <lineup/text/read.h>

// The lines of `--json`. Their fields and codes are released, and must not change.
namespace lineup::app {

std::string jsonLine(const Puzzle& puzzle);
std::string jsonLine(const QString& file, const ReadError& error);
std::string jsonLine(const QString& file, const FileError& error);
/// `graded` adds the file's name and its score.
std::string jsonLine(const Report& report, bool graded);

} // namespace lineup::app
