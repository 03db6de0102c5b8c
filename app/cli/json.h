#pragma once

#include "io/files.h"
#include "judge/report.h"

#include <lineup/text/read.h>

// The lines of `--json`. Their fields and codes are promises.
namespace lineup::app {

std::string jsonLine(const Puzzle& puzzle);
std::string jsonLine(const QString& file, const ReadError& error);
std::string jsonLine(const QString& file, const FileError& error);
/// `graded` adds the file's name and its score.
std::string jsonLine(const Report& report, bool graded);

} // namespace lineup::app
