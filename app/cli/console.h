#pragma once

#include <lineup/text/read.h>

#include <QString>

#include <atomic>

namespace lineup::app {

/// From now on, Ctrl+C and its like only set this flag, so that a command can clear up before it ends.
const std::atomic_bool& catchInterrupts();
/// Says so, and returns the exit status.
int interruptedStatus();

void print(std::string_view bytes);
/// This and `complain` spell out control characters.
void printLine(const QString& text);

/// Returns false if anything printed so far could not be written.
bool flushOutput();
/// Why the output could not be written.
QString outputError();

void complain(const QString& message);

/// "FILE:LINE:COLUMN: message".
QString placed(const QString& path, const Excerpt& where, const QString& message);

/// The path as messages give it.
QString shownName(const QString& path);

/// Rewrites the last line of a terminal; an empty text clears it. Does nothing elsewhere.
void showProgress(const QString& text);

} // namespace lineup::app
