#include "gui/theme/portal_dbus.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace lineup::app {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto settingsInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

// The values of that key.
constexpr uint noPreference = 0;
constexpr uint preferDark = 1;

} // namespace

PortalWatcher::PortalWatcher(QObject* parent, DarkSettingListener listener)
    : QObject(parent), m_listener(std::move(listener)) {
    // Qt finds the types of a slot's parameters by their names.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    // If the sender were named, Qt would wait for the bus to look it up.
    const QString anySender;
    bus.connect(anySender, portalPath, settingsInterface, "SettingChanged", this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));
    QDBusMessage call = QDBusMessage::createMethodCall(portalService, portalPath, settingsInterface, "Read");
    call << appearanceGroup << schemeKey;
    bus.callWithCallback(call, this, SLOT(onRead(QDBusVariant)));
}

void PortalWatcher::onRead(const QDBusVariant& reply) {
    // The reply to Read is a variant inside a variant.
    const uint scheme = reply.variant().value<QDBusVariant>().variant().toUInt();
    // A desktop with no preference may still have a dark palette, which then decides.
    if (scheme != noPreference)
        m_listener(scheme == preferDark);
}

void PortalWatcher::onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    // GNOME leaves its dark style by changing to no preference.
    if (group == appearanceGroup && key == schemeKey)
        m_listener(value.variant().toUInt() == preferDark);
}

void watchDesktopPortal(QObject* owner, const DarkSettingListener& listener) {
    new PortalWatcher(owner, listener);
}

} // namespace lineup::app
