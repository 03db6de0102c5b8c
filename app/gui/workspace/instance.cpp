#include "gui/workspace/instance.h"

#include "gui/workspace/saved_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUuid>

namespace lineup::app {

namespace {

// On this computer, a lock is free once its process is gone. Of another computer's, only the age can be
// known, so an owner renews its lock. One that names nobody was left by a power cut.
constexpr std::chrono::seconds lapse = 3 * Instance::usualRenewalPeriod;
constexpr std::chrono::seconds namelessLapse(1);

} // namespace

Instance::Instance(const QString& folder, std::chrono::milliseconds renewalPeriod)
    : m_inbox(folder + "/inbox"), m_lockPath(folder + "/lock") {
    m_inbox.mkpath(".");
    m_renewal.setInterval(renewalPeriod);
    connect(&m_renewal, &QTimer::timeout, this, &Instance::renew);
}

std::optional<QString> Instance::claim() {
    if (isOwner())
        return std::nullopt;
    release();
    QString computer;
    m_lock.setStaleLockTime(m_lock.getLockInfo(nullptr, &computer, nullptr) ? lapse : namelessLapse);
    if (!m_lock.tryLock())
        return m_lock.error() == QLockFile::LockFailedError ? std::optional(computer) : std::nullopt;
    m_renewal.start();
    m_watcher = std::make_unique<QFileSystemWatcher>(QStringList{m_inbox.path()});
    connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, &Instance::collect,
            Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &Instance::collect, Qt::QueuedConnection);
    return std::nullopt;
}

void Instance::takeOver() {
    release();
    QFile::remove(m_lockPath);
}

void Instance::release() {
    if (!m_lock.isLocked())
        return;
    m_renewal.stop();
    m_watcher.reset();
    // Unlocking removes the file by its name, so the lock of a window that took over must be put back.
    const Found usurper = isOwner() ? Found() : findFile(m_lockPath);
    m_lock.unlock();
    if (usurper.fingerprint)
        saveFile(m_lockPath, usurper.bytes);
}

bool Instance::isOwner() const {
    qint64 process = 0;
    QString computer;
    return m_lock.isLocked() && m_lock.getLockInfo(&process, &computer, nullptr) &&
           process == QCoreApplication::applicationPid() && computer == QSysInfo::machineHostName();
}

void Instance::renew() {
    QFile lock(m_lockPath);
    if (!isOwner())
        emit deposed();
    else if (lock.open(QIODevice::ReadOnly))
        lock.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
}

bool Instance::handOver(const QStringList& files) {
    if (claim() != QSysInfo::machineHostName())
        return false;
    const QString request = m_inbox.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
    if (saveFile(request, QJsonDocument(QJsonArray::fromStringList(files)).toJson()))
        return false;
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline(std::chrono::seconds(5));
    while (QFile::exists(request) && !deadline.hasExpired() && claim())
        QThread::msleep(pollMilliseconds);
    // Whoever removes the request has it.
    return !QFile::remove(request);
}

void Instance::collect() {
    if (!isOwner())
        return;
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
