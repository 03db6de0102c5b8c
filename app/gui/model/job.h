#pragma once

#include <QCoreApplication>
#include <QThread>

#include <atomic>
#include <functional>
#include <memory>

namespace lineup::app {

/// Runs work on another thread. Destroying the job cancels the work and waits for it.
class Job {
public:
    using Task = std::function<void()>;

    explicit Job(Task onFinished = [] {}) : m_onFinished(std::move(onFinished)) {}
    ~Job() { abandon(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Abandons any earlier work first, so that nothing of it can arrive during this run.
    void start(const Task& work) {
        abandon();
        m_isCancelled = false;
        m_thread.reset(QThread::create([this, work] {
            work();
            QMetaObject::invokeMethod(&m_receiver, std::bind_front(&Job::finish, this), Qt::QueuedConnection);
        }));
        m_thread->start();
    }

    /// For the work to call. The tasks run in order on the thread that owns the job, until it is cancelled.
    void post(const Task& task) {
        if (!m_isCancelled)
            QMetaObject::invokeMethod(&m_receiver, task, Qt::QueuedConnection);
    }
    /// The work calls this function often, and returns early once it gives true.
    std::function<bool()> cancelCheck() const {
        return [this] { return m_isCancelled.load(); };
    }

    /// True from `start` until just before `onFinished` is called.
    bool isRunning() const { return m_thread != nullptr; }
    /// Asks the work to stop. `onFinished` is called once it has.
    void cancel() { m_isCancelled = true; }

    /// Blocks until the work ends, and runs what it has posted.
    void wait() {
        if (isRunning())
            m_thread->wait();
        QCoreApplication::sendPostedEvents(&m_receiver);
    }

    /// Cancels the work, waits for it, and runs nothing more of it.
    void abandon() {
        cancel();
        if (isRunning())
            m_thread->wait();
        m_thread.reset();
        QCoreApplication::removePostedEvents(&m_receiver);
    }

private:
    void finish() {
        abandon();
        m_onFinished();
    }

    Task m_onFinished;
    QObject m_receiver;
    std::unique_ptr<QThread> m_thread;
    std::atomic_bool m_isCancelled = false;
};

} // namespace lineup::app
