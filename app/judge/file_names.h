#pragma once

#include "judge/runner.h"

namespace lineup::app {

/// The files that a program may use in place of the standard streams, going by the strings in its source or
/// its executable. The likeliest come first. Only running it confirms one.
QList<FileNames> fileNamesIn(const QByteArray& program);

} // namespace lineup::app
