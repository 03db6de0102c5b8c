// The system's dark setting, from a stand-in for the desktop portal on a bus of this suite's own.
#include "gui/drawing/colours.h"
#include "support/user.h"

#if defined(Q_OS_LINUX) && __has_include(<QtDBus/QDBusConnection>)
#define HAS_PORTAL
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusVariant>
#include <QtDBus/QDBusVirtualObject>
#endif

using namespace lineup;
using namespace lineup::test;

#ifdef HAS_PORTAL
namespace {

/// A session bus that can start no services. It ends with this object.
class PrivateBus {
public:
    PrivateBus() {
        const QString configuration = QString(R"(<busconfig>
              <listen>unix:path=%1</listen>
              <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
            </busconfig>)")
                                          .arg(m_folder.filePath("bus"));
        const QString file = writeFile(m_folder.filePath("bus.conf"), configuration.toUtf8());
        m_daemon.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", file});
        if (!m_daemon.waitForReadyRead())
            qFatal("The bus did not start");
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_daemon.readLine().trimmed());
    }
    ~PrivateBus() {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(PrivateBus)

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
};

/// Keeps the question that it is asked, and answers only when told to.
class StandInPortal : public QDBusVirtualObject {
public:
    static constexpr uint noPreference = 0;
    static constexpr uint preferDark = 1;

    StandInPortal() : m_bus(QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal")) {
        m_bus.registerVirtualObject(path, this);
        m_bus.registerService("org.freedesktop.portal.Desktop");
    }

    bool wasAsked() const { return m_question.member() == "Read"; }
    QVariantList askedFor() const { return m_question.arguments(); }

    void answer(uint scheme) const {
        const QVariant inner = QVariant::fromValue(QDBusVariant(scheme));
        m_bus.send(m_question.createReply(QVariant::fromValue(QDBusVariant(inner))));
    }

    void change(uint scheme) const {
        QDBusMessage signal =
            QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
        signal << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(scheme));
        m_bus.send(signal);
    }

    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection&) override {
        QMetaObject::invokeMethod(this, [this, message] { m_question = message; }, Qt::QueuedConnection);
        return true;
    }

private:
    static constexpr auto path = "/org/freedesktop/portal/desktop";

    QDBusConnection m_bus;
    QDBusMessage m_question;
};

bool looksDark(const User& user) {
    return app::isDark(user.window()->palette());
}

} // namespace
#endif

class PortalTest : public QObject {
    Q_OBJECT

private slots:
    // Qt connects to the session bus once in a process, so this suite can have only one test.
    void theThemeFollowsTheSystemAndTheLaunchDoesNotWait() {
#ifdef HAS_PORTAL
        NEEDS_TOOL("dbus-daemon");
        const PrivateBus bus;
        const StandInPortal portal;
        const User user;
        QTRY_VERIFY(portal.wasAsked());
        QCOMPARE(portal.askedFor(), (QVariantList{"org.freedesktop.appearance", "color-scheme"}));
        QVERIFY(!looksDark(user));

        portal.answer(StandInPortal::preferDark);
        QTRY_VERIFY(looksDark(user));
        user.choose("Light");
        QVERIFY(!looksDark(user));
        user.choose("As the system");
        QVERIFY(looksDark(user));

        portal.change(StandInPortal::noPreference);
        QTRY_VERIFY(!looksDark(user));
        portal.change(StandInPortal::preferDark);
        QTRY_VERIFY(looksDark(user));
#else
        QSKIP("This system has no desktop portal.");
#endif
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, PortalTest>(argc, argv);
}
#include "portal_test.moc"
