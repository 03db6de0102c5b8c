#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThread>

#include <functional>
#include <memory>

namespace lineup::app {

/// Runs work on another thread. The work reports its progress and its results as `Update`s, which arrive in
/// order on the thread that owns the job. Destroying the job cancels the work and waits for it.
template <typename Update>
class Job {
public:
    /// It calls `addResult` for each update, and returns early once `isCanceled` is true.
    using Work = std::function<void(QPromise<Update>&)>;

    explicit Job(
        std::function<void(const Update&)> onUpdate, std::function<void()> onFinished = [] {})
        : m_onUpdate(std::move(onUpdate)), m_onFinished(std::move(onFinished)) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::resultsReadyAt, [this] { deliver(); });
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this] { deliver(); });
    }
    ~Job() { abandon(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// True from `start` until just before `onFinished` is called.
    bool isRunning() const { return m_thread != nullptr; }
    bool isCancelled() const { return m_future.isCanceled(); }

    /// Abandons any earlier work first, so that none of its updates can arrive during this run.
    void start(const Work& work) {
        abandon();
        QPromise<Update> promise;
        promise.start();
        m_future = promise.future();
        m_delivered = 0;
        m_watcher.setFuture(m_future);
        m_thread.reset(QThread::create([work, promise = std::move(promise)]() mutable {
            work(promise);
            promise.finish();
        }));
        m_thread->start();
    }

    /// Asks the work to stop. `onFinished` is called once it has.
    void cancel() {
        if (isRunning())
            m_future.cancel();
    }

    /// Blocks until the work ends, and delivers what is left.
    void wait() {
        if (isRunning())
            m_thread->wait();
        deliver();
    }

    /// Cancels the work, waits for it, and delivers nothing more.
    void abandon() {
        cancel();
        joinThread();
    }

private:
    void joinThread() {
        if (isRunning())
            m_thread->wait();
        m_thread.reset();
    }

    void deliver() {
        while (isRunning() && m_delivered < m_future.resultCount())
            m_onUpdate(m_future.resultAt(m_delivered++));
        if (isRunning() && m_future.isFinished() && m_delivered == m_future.resultCount()) {
            joinThread();
            m_onFinished();
        }
    }

    std::function<void(const Update&)> m_onUpdate;
    std::function<void()> m_onFinished;
    QFuture<Update> m_future;
    QFutureWatcher<Update> m_watcher;
    std::unique_ptr<QThread> m_thread;
    int m_delivered = 0;
};

} // namespace lineup::app
