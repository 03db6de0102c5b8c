#include "gui/workspace/hunt_task.h"

namespace lineup::app {

void HuntTask::stop() {
    cancel();
    if (isRunning())
        m_thread.join();
}

void HuntTask::start(Kind kind, const QStringList& command) {
    m_cancelled = false;
    m_progress = {};
    m_result.reset();
    HuntOptions options{kind, command};
    if (lastFailure(kind))
        options.opening.insert(options.opening.begin(), *lastFailure(kind));
    m_thread = std::thread([this, options] {
        const Report result = hunt(options, m_cancelled, [this](HuntProgress progress) {
            QMetaObject::invokeMethod(this, [this, progress] {
                m_progress = progress;
                emit changed();
            });
        });
        QMetaObject::invokeMethod(this, [this, kind = options.kind, result] { finish(kind, result); });
    });
    emit changed();
}

void HuntTask::finish(Kind kind, const Report& result) {
    stop();
    m_result = result;
    if (const Trial* failure = result.failure()) {
        m_news = *failure;
        m_lastFailures[kind] = failure->puzzle;
    } else if (result.trial) {
        m_lastFailures[kind].reset();
    }
    emit changed();
}

} // namespace lineup::app
