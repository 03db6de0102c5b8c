#include "gui/application/single_instance.h"

#include "io/writing.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUuid>

namespace lineup::app {

SingleInstance::SingleInstance(const QString& folder, FolderLock& lock)
    : m_inbox(folder + "/inbox"), m_lock(lock) {
    m_inbox.mkpath(".");
    m_watcher.addPath(m_inbox.path());
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &SingleInstance::readInbox,
            Qt::QueuedConnection);
    connect(&lock, &FolderLock::acquired, this, &SingleInstance::readInbox, Qt::QueuedConnection);
}

bool SingleInstance::sendToRunningWindow(const QStringList& files) {
    if (!isRunningOnThisComputer())
        return false;
    const QString request = m_inbox.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
    if (saveFile(request, QJsonDocument(QJsonArray::fromStringList(files)).toJson()))
        return false;
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline(std::chrono::seconds(5));
    while (QFile::exists(request) && !deadline.hasExpired() && isRunningOnThisComputer())
        QThread::msleep(pollMilliseconds);
    // Only one process can remove the request, and that one opens the files.
    return !QFile::remove(request);
}

/// Whether another window here has the lock. If the lock is free, this takes it.
bool SingleInstance::isRunningOnThisComputer() {
    const auto other = m_lock.tryAcquire();
    return other && other->computer == QSysInfo::machineHostName();
}

void SingleInstance::readInbox() {
    if (!m_lock.isOurs())
        return;
    for (const QString& name : m_inbox.entryList(QDir::Files, QDir::Time | QDir::Reversed)) {
        QFile request(m_inbox.filePath(name));
        // A request that is still being written has another extension.
        if (!name.endsWith(".json") || !request.open(QIODevice::ReadOnly))
            continue;
        const QStringList files = QJsonDocument::fromJson(request.readAll()).toVariant().toStringList();
        if (request.remove())
            emit filesReceived(files);
    }
}

} // namespace lineup::app
