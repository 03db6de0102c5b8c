#include "gui/modes/test/hunt_task.h"

namespace lineup::app {

HuntTask::~HuntTask() {
    cancel();
    if (isRunning())
        m_thread.join();
}

void HuntTask::start(const HuntOptions& options) {
    m_cancelled = false;
    m_thread = std::thread([this, options] {
        const HuntResult result = hunt(options, m_cancelled, [this](HuntProgress progress) {
            QMetaObject::invokeMethod(this, [this, progress] { emit progressed(progress); });
        });
        QMetaObject::invokeMethod(this, [this, result] {
            m_thread.join();
            emit finished(result);
        });
    });
}

} // namespace lineup::app
