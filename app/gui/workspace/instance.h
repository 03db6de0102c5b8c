#pragma once

#include <QDir>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace lineup::app {

/// Lets one window at a time own the saved work. A later launch hands its files to that window,
/// through a folder, which needs neither a network module nor a session bus.
class Instance : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds usualRenewalPeriod{30};

    explicit Instance(const QString& folder, std::chrono::milliseconds renewalPeriod = usualRenewalPeriod);
    ~Instance() override { release(); }

    /// Takes the lock if it is free or has lapsed. Otherwise it names the computer of the window that has it.
    /// A folder that cannot be locked at all is left for saving to report.
    std::optional<QString> claim();
    void takeOver();
    void release();

    /// Asks the owner to come forward and open the files. False if it is gone, is on another computer or does
    /// not answer.
    bool handOver(const QStringList& files);

signals:
    void summoned(const QStringList& files);
    /// Another window has taken the lock.
    void deposed();

private:
    bool isOwner() const;
    void renew();
    void collect();

    QDir m_inbox;
    QString m_lockPath;
    QLockFile m_lock{m_lockPath};
    QTimer m_renewal;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
};

} // namespace lineup::app
