#pragma once

#include <QLockFile>
#include <QTimer>

#include <optional>

namespace lineup::app {

/// Lets one window at a time save into a folder, which may be shared between computers.
class FolderLock : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds defaultRenewalPeriod{30};

    struct HeldByOther {
        QString computer;

        bool operator==(const HeldByOther&) const = default;
    };

    explicit FolderLock(const QString& folder,
                        std::chrono::milliseconds renewalPeriod = defaultRenewalPeriod);
    ~FolderLock() override { release(); }

    bool isOurs() const;
    /// Takes the lock if it is free or has expired. In a read-only folder, nobody holds it.
    std::optional<HeldByOther> tryAcquire();
    /// Removes another window's lock, so that `tryAcquire` succeeds.
    void breakLock();
    void release();

signals:
    void acquired();
    /// Another window has taken the lock.
    void lost();

private:
    void renew();

    QString m_path;
    QLockFile m_lock{m_path};
    QTimer m_renewal;
};

} // namespace lineup::app
