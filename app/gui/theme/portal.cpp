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
            reportValue(watcher->reply().arguments().value(0));
    });
}

void Portal::reportValue(const QVariant& value) {
    constexpr uint prefersDark = 1;
    // The reply to Read is wrapped twice, and a change only once.
    if (value.metaType() == QMetaType::fromType<QDBusVariant>())
        reportValue(value.value<QDBusVariant>().variant());
    else
        emit darkChanged(value.toUInt() == prefersDark);
}

void Portal::onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey)
        reportValue(value.variant());
}

} // namespace lineup::app
