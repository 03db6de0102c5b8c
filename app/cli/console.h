#pragma once

#include "io/file_error.h"
#include "judge/runner.h"

#include <lineup/text/read.h>

namespace lineup::app {

/// From now on, Ctrl+C and SIGTERM only make this check return true, so that a command can clean up.
CancelCheck catchInterrupts();
/// Prints that testing was stopped, and returns the exit status for that.
int interruptedStatus();

void print(std::string_view bytes);
/// This and `printError` spell out control characters.
void printLine(const QString& text);

/// Returns false if anything printed so far could not be written.
bool flushOutput();
/// Why the output could not be written.
QString outputError();

void printError(const QString& message);
/// Returns whether there was an error.
bool reportIfFailed(const QString& path, const std::optional<FileError>& error);

/// "FILE:LINE:COLUMN: message".
QString withLocation(const QString& path, const Excerpt& where, const QString& message);

/// The path as messages give it.
QString displayName(const QString& path);

/// Rewrites the last line of a terminal; an empty text clears it. Does nothing elsewhere.
void showProgress(const QString& text);

} // namespace lineup::app
