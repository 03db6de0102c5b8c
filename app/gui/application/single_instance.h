#pragma once

#include "gui/storage/folder_lock.h"

#include <QDir>
#include <QFileSystemWatcher>

namespace lineup::app {

/// Passes the files of a second launch to the window that has the lock. It uses a folder of request files,
/// which needs neither a network module nor a session bus.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    SingleInstance(const QString& folder, FolderLock& lock);

    /// Asks the running window to come forward and open the files. Returns false if there is none on this
    /// computer, or if it does not answer.
    bool sendToRunningWindow(const QStringList& files);

signals:
    void filesReceived(const QStringList& files);

private:
    bool isRunningOnThisComputer();
    void readInbox();

    QDir m_inbox;
    FolderLock& m_lock;
    QFileSystemWatcher m_watcher;
};

} // namespace lineup::app
