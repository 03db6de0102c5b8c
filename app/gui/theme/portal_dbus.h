#pragma once

#include "gui/theme/portal.h"

#include <QDBusVariant>

namespace lineup::app {

/// Does the work of `watchDesktopPortal`. Qt delivers D-Bus messages only to slots.
class PortalWatcher : public QObject {
    Q_OBJECT

public:
    PortalWatcher(QObject* parent, DarkSettingListener listener);

private slots:
    void onRead(const QDBusVariant& reply);
    void onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    DarkSettingListener m_listener;
};

} // namespace lineup::app
