#pragma once

#include <QDir>
#include <QFileSystemWatcher>
#include <QLockFile>

#include <memory>

namespace lineup::app {

/// Lets one window at a time own the saved work. A later launch hands its files to that window,
/// through a folder, which needs neither a network module nor a session bus.
class Instance : public QObject {
    Q_OBJECT

public:
    explicit Instance(const QString& folder);

    /// Takes the lock if it is free. False only if another launch holds it, or after `standAside`:
    /// a folder that cannot be locked at all is left for saving to report.
    bool claim();

    /// Asks the owner to come forward and open the files. False if it is gone or does not answer.
    bool handOver(const QStringList& files);

    /// Gives up the saved work for good, since this window's copy of it is about to be out of date.
    void standAside() { m_aside = true; }

    void listen();

signals:
    void summoned(const QStringList& files);

private:
    void collect();

    QDir m_inbox;
    QLockFile m_lock;
    bool m_aside = false;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
};

} // namespace lineup::app
