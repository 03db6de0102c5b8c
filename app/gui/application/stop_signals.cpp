#include "gui/application/stop_signals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace lineup::app {

void exitOnStopSignals() {
#ifdef Q_OS_UNIX
    // Few calls are safe in a signal handler, so it only writes to a pipe that the event loop watches.
    static std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* watch = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(watch, &QSocketNotifier::activated, qApp, [] { QCoreApplication::exit(); });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        std::signal(number, [](int) { std::ignore = ::write(ends[1], "!", 1); });
#endif
}

} // namespace lineup::app
