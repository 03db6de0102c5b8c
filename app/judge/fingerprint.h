#pragma once

#include <QString>

namespace lineup::app {

/// A hash of a program's file, and of the files and folders beside it that it imports.
std::size_t fingerprintOf(const QString& path);

} // namespace lineup::app
