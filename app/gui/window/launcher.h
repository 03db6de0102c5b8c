#pragma once

#include "gui/widgets/keys.h"
#include "gui/window/main_window.h"
#include "gui/window/theme.h"
#include "gui/workspace/instance.h"
#include "gui/workspace/store.h"

namespace lineup::app {

/// The running program: the saved work in one folder, and the window on it.
class Launcher : public QObject {
public:
    Launcher(const QString& folder, quint64 seed);
    ~Launcher() override { shutDown(); }

    /// Opens the window and imports the files. Returns false if an earlier launch has taken them instead.
    bool start(const QStringList& files);

    /// Saves, stops any program under test and releases the lock. It needs no display.
    void shutDown();

    Workspace& workspace() { return m_workspace; }
    MainWindow* window() const { return m_window.get(); }

private:
    void openWindow();
    void follow(const Preferences& before);

    Instance m_instance;
    Workspace m_workspace;
    Store m_store;
    ThemeKeeper m_theme;
    ShortcutTranslator m_shortcuts;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace lineup::app
