#pragma once

#include "judge/warden/run.h"

#include <lineup/puzzle.h>

#include <QProcess>
#include <QTemporaryDir>

#include <atomic>
#include <chrono>

namespace lineup::app {

struct Limits {
    static constexpr std::chrono::milliseconds longest = std::chrono::hours(1);
    static constexpr int mostMegabytes = 65'536;

    std::chrono::milliseconds time{};
    int megabytes = 0;

    /// The judge's.
    static Limits of(Kind kind);
    bool operator==(const Limits&) const = default;
};

/// The names under which a program wants its input and leaves its output.
struct FileNames {
    QString input;
    QString output;
};

struct Command {
    QStringList words{};
    QStringList environment{};
    /// Where it runs: empty for the current folder, and nothing for a fresh one each time.
    std::optional<QString> folder{};
    std::optional<FileNames> files{}; ///< Only in a fresh folder.
};

/// How one run of a program went.
struct Run : warden::Outcome {
    QByteArray output{};
    QByteArray errors{}; ///< The start and the end of standard error, or why it did not start.

    bool succeeded() const { return end == warden::End::Exited && code == 0; }
};

/// Runs programs one at a time, with no shell, through a warden of its own. It belongs to one thread.
class Runner {
public:
    explicit Runner(const std::atomic_bool& cancelled) : m_cancelled(cancelled) {}
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    /// Why nothing can be run, as when there is no room for a temporary folder.
    std::optional<QString> trouble() const;

    Run run(const Command& command, const QByteArray& input, Limits limits);

    /// Makes an empty folder, which lasts as long as the runner.
    QString makeFolder(const QString& name) const;

private:
    std::optional<warden::Outcome> ask(const warden::Order& order);

    const std::atomic_bool& m_cancelled;
    QTemporaryDir m_scratch;
    QProcess m_warden;
};

} // namespace lineup::app
