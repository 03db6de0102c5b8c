#pragma once

#include "support/sandbox.h"

namespace lineup::test {

/// The model solution in Python to "path", "highlights" or "dice".
inline QByteArray solutionTo(const QString& problem) {
    return contentsOf(LINEUP_SOURCE_DIR "/resources/problems/" + problem + "/solution.py");
}

/// A solution to Path that takes a move of three squares in a line for a knight's.
inline QByteArray wrongKnight() {
    return contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/walk.py");
}

/// Writes a file, and the folders that lead to it.
inline QString handIn(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, bytes);
}

/// Puts one of the build's programs at the path. A built program starts much faster than Python does.
inline void handInBuilt(const QString& path, const QString& program) {
    QDir().mkpath(QFileInfo(path).path());
    if (!QFile::copy(built(program), path + executableSuffix))
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace lineup::test
