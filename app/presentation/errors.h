#pragma once

#include "io/file_error.h"

#include <lineup/internal/validate.h>

namespace lineup::app {

QString describe(const ReadError& error);
QString describe(const Notice& notice, const Reading& reading);
QString describe(const InputFault& fault);
QString describe(const FileError& error);

/// All of a reading's notices, as one paragraph.
QString describeNotices(const Reading& reading);

/// "Line 3, column 1: …", for the window. The command line has its own form.
QString describeWithPlace(const ReadError& error);

} // namespace lineup::app
