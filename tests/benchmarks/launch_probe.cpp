// A Qt plugin that prints a line once a program's first window is on screen. The same probe times
// Lineup and its baseline, and neither needs a hook for it.
#include <QGenericPlugin>
#include <QGuiApplication>
#include <QWindow>

#include <cstdio>

class LaunchProbe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "launch_probe.json")

public:
    QObject* create(const QString&, const QString&) override {
        qApp->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject* target, QEvent* event) override {
        const auto* window = qobject_cast<QWindow*>(target);
        if (event->type() == QEvent::Expose && window && window->isExposed()) {
            qApp->removeEventFilter(this);
            // Queued, so that it comes after the painting that this event causes.
            QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
        }
        return false;
    }

private:
    static void report() {
        std::puts("visible");
        std::fflush(stdout);
    }
};

#include "launch_probe.moc"
