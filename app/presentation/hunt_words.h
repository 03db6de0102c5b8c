#pragma once

#include "judge/hunt.h"

namespace lineup::app {

QString describe(const HuntProgress& progress);
QString nameOf(Verdict verdict);

/// "Wrong answer on test 14".
QString headline(const Report& report);

/// Why it failed, and any advice, a paragraph each. For a program that passed, what that means.
QStringList explain(const Report& report);

/// What the compiler said, if the program does not compile.
QString compilerOutputOf(const Report& report);

/// That the program uses files, if it does.
QString noticeFor(const Report& report);

/// "C++20 · 3 ms · 4 MB": its slowest time and its peak memory.
QString figuresOf(const Report& report);
QString timeOf(warden::Usage usage);
QString memoryOf(warden::Usage usage);
qint64 millisecondsIn(warden::Usage usage);
qint64 megabytesIn(warden::Usage usage);

/// A text cut to its ends if it is long, and safe to show in a terminal.
QString printable(const QByteArray& bytes, qsizetype mostLines = 60);
/// The same for what a program wrote to standard error. Of a sanitizer's long report, the start is enough.
QString errorOutputOf(const Trial& trial);
/// The same for a test's input.
QString printable(const Puzzle& puzzle);

} // namespace lineup::app
