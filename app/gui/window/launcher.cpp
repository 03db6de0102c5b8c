#include "gui/window/launcher.h"

#include <QApplication>
#include <QSvgRenderer>

namespace lineup::app {
namespace {

/// Drawn here rather than loaded as an SVG icon, which would need one of Qt's plugins.
QIcon windowIcon() {
    constexpr int side = 64;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/lineup.svg")).render(&painter);
    painter.end();
    return picture;
}

} // namespace

Launcher::Launcher(const QString& folder, quint64 seed)
    : m_instance(folder), m_workspace(seed), m_store(folder, m_workspace, m_instance) {
    qApp->installEventFilter(&m_shortcuts);
}

bool Launcher::start(const QStringList& files) {
    if (m_instance.handOver(files))
        return false;

    // Queued, so that a warning from loading finds the window there.
    connect(
        &m_store, &Store::warned, this,
        [this](const QString& message) { m_window->warnAboutStorage(message); }, Qt::QueuedConnection);
    connect(&m_workspace, &Workspace::preferencesChanged, this, &Launcher::follow);
    useLanguage(Language::System);
    m_theme.use(Theme::System);
    m_store.open();
    openWindow();
    m_window->importFiles(files);

    connect(&m_instance, &Instance::summoned, this, [this](const QStringList& more) {
        m_window->setWindowState(m_window->windowState() & ~Qt::WindowMinimized);
        m_window->raise();
        m_window->activateWindow();
        m_window->importFiles(more);
    });
#if QT_CONFIG(sessionmanager)
    connect(qApp, &QGuiApplication::commitDataRequest, &m_store, &Store::flush);
#endif
    return true;
}

void Launcher::shutDown() {
    m_store.disconnect();
    m_store.flush();
    for (const Kind kind : allKinds)
        m_workspace.hunt(kind).stop();
    m_instance.release();
}

void Launcher::openWindow() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_workspace, m_store);
    m_window->setWindowIcon(windowIcon());
    m_window->show();
}

void Launcher::follow(const Preferences& before) {
    const Preferences& now = m_workspace.preferences();
    if (now.theme != before.theme)
        m_theme.use(now.theme);
    if (now.language == before.language)
        return;
    useLanguage(now.language);
    // The work lives in the workspace, so a new window is the surest way to translate every word.
    if (m_window)
        QMetaObject::invokeMethod(this, &Launcher::openWindow, Qt::QueuedConnection);
}

} // namespace lineup::app
