#pragma once

#include <QStringList>

#include <atomic>
#include <chrono>

namespace lineup::app {

struct Command {
    QString program;
    QStringList arguments{};
    QString folder{}; ///< Where it runs; empty for the current folder.
};

/// How one run of a program went.
struct Run {
    enum class End : quint8 { Exited, Killed, TimedOut, Flooded, NotStarted, Cancelled };

    End end = End::Exited;
    int code = 0; ///< The exit status, or the signal that killed it.
    QByteArray output{};
    QByteArray errors{}; ///< The start and the end of standard error, or why it did not start.
};

/// Runs a program without a shell and waits for it. Whatever it started is gone on return.
Run runProcess(const Command& command, const QByteArray& input, std::chrono::milliseconds limit,
               const std::atomic_bool& cancelled);

} // namespace lineup::app
