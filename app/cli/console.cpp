#include "cli/console.h"

#include "io/reading.h"
#include "io/terminal.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <atomic>
#include <csignal>

namespace lineup::app {
namespace {

std::string pendingOutput;
int firstWriteError = 0;

void writeError(const QString& text) {
    flushOutput();
    writeUtf8(stderr, text.toStdString());
}

} // namespace

CancelCheck catchInterrupts() {
    static std::atomic_bool interrupted = false;
    const auto note = [](int) { interrupted = true; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef SIGHUP
    std::signal(SIGHUP, note);
#endif
    return [] { return interrupted.load(); };
}

int interruptedStatus() {
    constexpr int stoppedBySignal = 128 + SIGINT;
    printError(Text::tr("Testing was stopped."));
    return stoppedBySignal;
}

void print(std::string_view bytes) {
    pendingOutput += bytes;
}

void printLine(const QString& text) {
    print(escaped(text, u"\t\n").toStdString() + '\n');
}

bool flushOutput() {
    const int error = writeUtf8(stdout, pendingOutput);
    if (firstWriteError == 0)
        firstWriteError = error;
    pendingOutput.clear();
    return firstWriteError == 0;
}

QString outputError() {
    return describeErrno(firstWriteError);
}

void printError(const QString& message) {
    writeError(escaped(message, u"\t\n") + '\n');
}

bool reportIfFailed(const QString& path, const std::optional<FileError>& error) {
    if (error)
        printError(path + ": " + describe(*error));
    return error.has_value();
}

QString withLocation(const QString& path, const Excerpt& where, const QString& message) {
    return QString("%1:%2:%3: %4")
        .arg(escaped(displayName(path)), QString::number(where.line), QString::number(where.column), message);
}

QString displayName(const QString& path) {
    return path == standardInput ? "<stdin>" : path;
}

void showProgress(const QString& text) {
    static const bool onTerminal = isTerminal(stderr);
    if (!onTerminal)
        return;
    // Spaces wipe the last text, since not every console knows escape codes.
    static qsizetype lastWidth = 0;
    writeError('\r' + escaped(text).leftJustified(lastWidth) + '\r');
    lastWidth = text.size();
}

} // namespace lineup::app
