#include "judge/process.h"

#include <QDeadlineTimer>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace lineup::app {
namespace {

constexpr qsizetype mostOutput = 1 << 20;
constexpr int pollMilliseconds = 10;

/// A session of its own lets one signal reach the program and all its children.
void isolate([[maybe_unused]] QProcess& process) {
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] {
        ::setsid();
        const rlimit noCoreFile{0, 0};
        ::setrlimit(RLIMIT_CORE, &noCoreFile);
#ifdef Q_OS_LINUX
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
}

void endWithChildren(QProcess& process, [[maybe_unused]] qint64 id) {
#ifdef Q_OS_UNIX
    if (id > 0)
        ::kill(-static_cast<pid_t>(id), SIGKILL);
#endif
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
    }
}

/// A compiler's first lines and a traceback's last ones are those that matter.
void dropMiddle(QByteArray& text) {
    constexpr qsizetype kept = 4096;
    constexpr QByteArrayView gap = "\n...\n";
    if (text.size() > (2 * kept) + gap.size())
        text = text.first(kept).append(gap).append(text.last(kept));
}

Run::End watch(QProcess& process, Run& run, QDeadlineTimer deadline, const std::atomic_bool& cancelled) {
    while (true) {
        process.waitForFinished(pollMilliseconds);
        run.output += process.readAllStandardOutput();
        run.errors += process.readAllStandardError();
        dropMiddle(run.errors);
        if (cancelled)
            return Run::End::Cancelled;
        if (run.output.size() > mostOutput)
            return Run::End::Flooded;
        if (process.state() == QProcess::NotRunning)
            return process.exitStatus() == QProcess::CrashExit ? Run::End::Killed : Run::End::Exited;
        if (deadline.hasExpired())
            return Run::End::TimedOut;
    }
}

} // namespace

Run runProcess(const Command& command, const QByteArray& input, std::chrono::milliseconds limit,
               const std::atomic_bool& cancelled) {
    QProcess process;
    process.setWorkingDirectory(command.folder);
    isolate(process);
    process.start(command.program, command.arguments);
    if (!process.waitForStarted())
        return {.end = Run::End::NotStarted, .errors = process.errorString().toUtf8()};
    const qint64 id = process.processId();
    process.write(input);
    process.closeWriteChannel();

    Run run;
    run.end = watch(process, run, QDeadlineTimer(limit), cancelled);
    run.code = process.exitCode();
    run.output.truncate(mostOutput);
    endWithChildren(process, id);
    return run;
}

} // namespace lineup::app
