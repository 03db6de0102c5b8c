#include "cli/console.h"

#include "io/files.h"
#include "presentation/text.h"

#include <cerrno>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lineup::app {
namespace {

std::string pendingOutput;
int firstWriteError = 0;

void writeError(const QString& text) {
    flushOutput();
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.data(), 1, bytes.size(), stderr);
}

} // namespace

void openConsole() {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

const std::atomic_bool& catchInterrupts() {
    static std::atomic_bool interrupted = false;
    const auto note = [](int) { interrupted = true; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef SIGHUP
    std::signal(SIGHUP, note);
#endif
    return interrupted;
}

int interruptedStatus() {
    constexpr int stoppedBySignal = 128 + SIGINT;
    complain(Text::tr("Testing was stopped."));
    return stoppedBySignal;
}

void print(std::string_view bytes) {
    pendingOutput += bytes;
}

void printLine(const QString& text) {
    print(escaped(text, u"\t\n").toStdString() + '\n');
}

bool flushOutput() {
    const bool written =
        std::fwrite(pendingOutput.data(), 1, pendingOutput.size(), stdout) == pendingOutput.size();
    if ((!written || std::fflush(stdout) != 0) && firstWriteError == 0)
        firstWriteError = errno;
    pendingOutput.clear();
    return firstWriteError == 0;
}

QString outputError() {
    return qt_error_string(firstWriteError);
}

void complain(const QString& message) {
    writeError(escaped(message, u"\t\n") + '\n');
}

QString placed(const QString& path, const Excerpt& where, const QString& message) {
    return QString("%1:%2:%3: %4")
        .arg(escaped(shownName(path)), QString::number(where.line), QString::number(where.column), message);
}

QString shownName(const QString& path) {
    return path == standardInput ? "<stdin>" : path;
}

void showProgress(const QString& text) {
    static const bool onTerminal = isatty(fileno(stderr)) != 0;
    if (onTerminal)
        writeError("\r\x1B[K" + escaped(text));
}

} // namespace lineup::app
