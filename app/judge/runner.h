#pragma once

#include "judge/limits.h"
#include "judge/supervisor/run.h"

#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace lineup::app {

/// Long work calls it often, from any thread, and stops once it returns true.
using CancelCheck = std::function<bool()>;

/// The files that a program uses in place of standard input and output.
struct FileNames {
    QString input;
    QString output;
};

struct ProcessCommand {
    QStringList words{};
    QStringList environment{};
    /// Where it runs: empty for the current folder, and nothing for a fresh one each time.
    std::optional<QString> folder{};
    std::optional<FileNames> files{}; ///< Only in a fresh folder.
};

/// How a process ended, and what it printed.
struct ProcessResult : supervisor::Outcome {
    QByteArray output{};
    QByteArray errors{}; ///< The start and the end of standard error, or why it did not start.

    bool succeeded() const { return end == supervisor::End::Exited && code == 0; }
};

/// Runs programs one at a time, with no shell, through a supervisor of its own. It belongs to one thread.
class Runner {
public:
    explicit Runner(CancelCheck isCancelled) : m_isCancelled(std::move(isCancelled)) {}
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    /// Why nothing can be run, as when there is no room for a temporary folder.
    std::optional<QString> setupError() const;

    ProcessResult run(const ProcessCommand& command, const QByteArray& input, Limits limits);

    /// Makes an empty folder, which lasts as long as the runner.
    QString makeFolder(const QString& name) const;

private:
    std::optional<supervisor::Outcome> execute(const supervisor::Request& request);

    CancelCheck m_isCancelled;
    QTemporaryDir m_scratch;
    QProcess m_supervisor;
};

} // namespace lineup::app
