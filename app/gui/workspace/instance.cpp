#include "gui/workspace/instance.h"

#include "io/files.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUuid>

namespace lineup::app {

Instance::Instance(const QString& folder) : m_inbox(folder + "/inbox"), m_lock(folder + "/lock") {
    m_inbox.mkpath(".");
    // A lock goes stale when its process dies, never with age.
    m_lock.setStaleLockTime(0);
}

bool Instance::claim() {
    if (m_aside)
        return false;
    if (m_lock.isLocked() || m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError)
        return true;
    // A power cut can leave a lock file that names nobody. Only its age can then tell that it is stale.
    qint64 owner = 0;
    if (m_lock.getLockInfo(&owner, nullptr, nullptr))
        return false;
    m_lock.setStaleLockTime(std::chrono::seconds(1));
    const bool locked = m_lock.tryLock();
    m_lock.setStaleLockTime(0);
    return locked;
}

bool Instance::handOver(const QStringList& files) {
    const QString request = m_inbox.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
    if (saveFile(request, QJsonDocument(QJsonArray::fromStringList(files)).toJson()))
        return false;
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline(std::chrono::seconds(5));
    while (QFile::exists(request) && !deadline.hasExpired() && !claim())
        QThread::msleep(pollMilliseconds);
    // Whoever removes the request has it.
    return !QFile::remove(request);
}

void Instance::listen() {
    if (!m_lock.isLocked())
        return;
    m_watcher = std::make_unique<QFileSystemWatcher>(QStringList{m_inbox.path()});
    connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, &Instance::collect);
    collect();
}

void Instance::collect() {
    for (const QString& name : m_inbox.entryList(QDir::Files, QDir::Time | QDir::Reversed)) {
        QFile request(m_inbox.filePath(name));
        // A request that is still being written has another ending.
        if (!name.endsWith(".json") || !request.open(QIODevice::ReadOnly))
            continue;
        const QStringList files = QJsonDocument::fromJson(request.readAll()).toVariant().toStringList();
        if (request.remove())
            emit summoned(files);
    }
}

} // namespace lineup::app
