#pragma once

#include "judge/hunt.h"

#include <QObject>

#include <thread>

namespace lineup::app {

/// Runs one hunt at a time on a thread of its own, and reports back on the window's thread.
class HuntTask : public QObject {
    Q_OBJECT

public:
    HuntTask() = default;
    ~HuntTask() override;

    bool isRunning() const { return m_thread.joinable(); }
    void start(const HuntOptions& options);
    void cancel() { m_cancelled = true; }

signals:
    void progressed(const lineup::app::HuntProgress& progress);
    void finished(const lineup::app::HuntResult& result);

private:
    std::atomic_bool m_cancelled = false;
    std::thread m_thread;
};

} // namespace lineup::app
