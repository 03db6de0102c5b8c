#include "gui/application/single_instance.h"

#include "io/reading.h"
#include "io/writing.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUuid>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lineup::app {

// Several computers may share the folder, so each has an inbox of its own.
SingleInstance::SingleInstance(const QString& folder, const QString& computer)
    : m_inbox(folder + "/inbox-" + computer) {
    m_inbox.mkpath(".");
    m_lock.setStaleLockTime(0); // The lock never expires through age alone.
    m_watcher.addPath(m_inbox.path());
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &SingleInstance::readInbox,
            Qt::QueuedConnection);
}

bool SingleInstance::sendToRunningWindow(const QStringList& files) {
    if (tryToBeFirst())
        return false;
#ifdef Q_OS_WIN
    // Windows lets the first window come forward only if the program that the user has just started allows
    // it.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    const QString request = m_inbox.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
    const std::optional<FileError> error =
        saveFile(request, QJsonDocument(QJsonArray::fromStringList(files)).toJson());
    if (error)
        return false;
    waitForAnswer(request);
    // Nobody answered. A power failure may have left an incomplete lock file, which is never stale to Qt.
    if (!m_lock.isLocked() && QFile::exists(request)) {
        m_lock.removeStaleLockFile();
        m_lock.tryLock();
    }
    // Only one process can remove the request, and that one opens the files.
    const bool tookRequestBack = QFile::remove(request);
    return !tookRequestBack;
}

bool SingleInstance::tryToBeFirst() {
    // Where no lock can be made, as in a read-only folder, this window runs anyway.
    return m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError;
}

void SingleInstance::waitForAnswer(const QString& request) {
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline(std::chrono::seconds(5));
    while (QFile::exists(request) && !deadline.hasExpired()) {
        if (tryToBeFirst())
            return;
        QThread::msleep(pollMilliseconds);
    }
}

void SingleInstance::readInbox() {
    if (!m_lock.isLocked())
        return;
    // A request that is still being written has another extension.
    const QStringList oldestFirst = m_inbox.entryList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed);
    for (const QString& name : oldestFirst) {
        const QStringList files =
            QJsonDocument::fromJson(readBytes(m_inbox.filePath(name))).toVariant().toStringList();
        if (m_inbox.remove(name))
            emit filesReceived(files);
    }
}

} // namespace lineup::app
