#include "gui/storage/folder_lock.h"

#include "gui/storage/saved_file.h"
#include "io/writing.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace lineup::app {
namespace {

// A lock from this computer is free once its process is gone. For a lock from another computer only the age
// is known, so the owner keeps renewing it.
constexpr std::chrono::seconds lockLifetime = 3 * FolderLock::defaultRenewalPeriod;
// A lock file that names no owner was cut short, as by a power failure.
constexpr std::chrono::seconds unreadableLockLifetime(1);

} // namespace

FolderLock::FolderLock(const QString& folder, std::chrono::milliseconds renewalPeriod)
    : m_path(folder + "/lock") {
    QDir().mkpath(folder);
    m_renewal.setInterval(renewalPeriod);
    connect(&m_renewal, &QTimer::timeout, this, &FolderLock::renew);
}

bool FolderLock::isOurs() const {
    qint64 process = 0;
    QString computer;
    return m_lock.isLocked() && m_lock.getLockInfo(&process, &computer, nullptr) &&
           process == QCoreApplication::applicationPid() && computer == QSysInfo::machineHostName();
}

std::optional<FolderLock::HeldByOther> FolderLock::tryAcquire() {
    if (isOurs())
        return std::nullopt;
    release();
    QString computer;
    m_lock.setStaleLockTime(m_lock.getLockInfo(nullptr, &computer, nullptr) ? lockLifetime
                                                                            : unreadableLockLifetime);
    if (!m_lock.tryLock())
        return m_lock.error() == QLockFile::LockFailedError ? std::optional(HeldByOther{computer})
                                                            : std::nullopt;
    m_renewal.start();
    emit acquired();
    return std::nullopt;
}

void FolderLock::breakLock() {
    release();
    QFile::remove(m_path);
}

void FolderLock::release() {
    if (!m_lock.isLocked())
        return;
    m_renewal.stop();
    // Unlocking removes the file by its name. If another window has taken over, its file must be put back.
    const FileOnDisk otherLock = isOurs() ? FileOnDisk() : readSavedFile(m_path);
    m_lock.unlock();
    if (otherLock.fingerprint)
        saveFile(m_path, otherLock.bytes);
}

void FolderLock::renew() {
    QFile file(m_path);
    if (!isOurs())
        emit lost();
    else if (file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
}

} // namespace lineup::app
