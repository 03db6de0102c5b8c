#pragma once

#include "io/files.h"

#include <lineup/text/read.h>

// The lines of `solve --json`. Their fields and codes are promises.
namespace lineup::app {

std::string jsonLine(const Puzzle& puzzle);
std::string jsonLine(const QString& file, const ReadError& error);
std::string jsonLine(const QString& file, const FileError& error);

} // namespace lineup::app
