#pragma once

#include "judge/hunt.h"

#include <lineup/internal/table.h>

#include <QObject>

#include <thread>

namespace lineup::app {

/// Runs one hunt at a time on a thread of its own, and keeps how far it is and what it found.
class HuntTask : public QObject {
    Q_OBJECT

public:
    HuntTask() = default;
    ~HuntTask() override { stop(); }

    bool isRunning() const { return m_thread.joinable(); }
    const HuntProgress& progress() const { return m_progress; }
    /// Nothing before the first hunt, or while one runs.
    const std::optional<Report>& result() const { return m_result; }
    /// The puzzle that the next hunt of this kind tries first.
    const std::optional<Puzzle>& lastFailure(Kind kind) const { return m_lastFailures[kind]; }
    /// The failure just found, for the first to ask.
    std::optional<Trial> takeNews() { return std::exchange(m_news, std::nullopt); }

    void start(Kind kind, const QStringList& command);
    void cancel() { m_cancelled = true; }
    /// Cancels, and waits until the program under test is gone.
    void stop();

signals:
    void changed();

private:
    void finish(Kind kind, const Report& result);

    HuntProgress m_progress;
    std::optional<Report> m_result;
    std::optional<Trial> m_news;
    PerKind<std::optional<Puzzle>> m_lastFailures;
    std::atomic_bool m_cancelled = false;
    std::thread m_thread;
};

} // namespace lineup::app
