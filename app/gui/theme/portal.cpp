#include "gui/theme/portal.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace lineup::app {
namespace {

constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

Portal::Portal(QObject* parent) : QObject(parent) {
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, path, settings, "SettingChanged", this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));
    QDBusMessage call =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", path, settings, "Read");
    call << appearanceGroup << schemeKey;
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        if (!watcher->isError())
            onSettingChanged(appearanceGroup, schemeKey, QDBusVariant(watcher->reply().arguments().value(0)));
    });
}

void Portal::onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    constexpr uint prefersDark = 1;
    // The reply to Read is wrapped twice, and a change only once.
    if (value.variant().metaType() == QMetaType::fromType<QDBusVariant>())
        onSettingChanged(group, key, value.variant().value<QDBusVariant>());
    else if (group == appearanceGroup && key == schemeKey)
        emit darkChanged(value.variant().toUInt() == prefersDark);
}

} // namespace lineup::app
