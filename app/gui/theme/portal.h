#pragma once

#include <QDBusVariant>
#include <QObject>

namespace lineup::app {

/// Asks the desktop portal for the light or dark preference, which Qt itself reports only from 6.5 on.
class Portal : public QObject {
    Q_OBJECT

public:
    explicit Portal(QObject* parent);

signals:
    void darkChanged(bool dark);

private slots:
    void onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace lineup::app
