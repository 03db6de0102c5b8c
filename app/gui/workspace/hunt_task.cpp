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
    m_thread = std::thread(
        [this, options = HuntOptions{.kind = kind, .command = command, .first = lastFailure(kind)}] {
            const HuntResult result = hunt(options, m_cancelled, [this](HuntProgress progress) {
                QMetaObject::invokeMethod(this, [this, progress] {
                    m_progress = progress;
                    emit changed();
                });
            });
            QMetaObject::invokeMethod(this, [this, kind = options.kind, result] { finish(kind, result); });
        });
    emit changed();
}

void HuntTask::finish(Kind kind, const HuntResult& result) {
    stop();
    m_result = result;
    if (const auto* failure = std::get_if<Failure>(&result)) {
        m_news = *failure;
        m_lastFailures[kind] = failure->puzzle;
    } else if (std::holds_alternative<Passed>(result)) {
        m_lastFailures[kind].reset();
    }
    emit changed();
}

} // namespace lineup::app
