#pragma once

#include "gui/tools/import_export/exporter.h"
#include "gui/tools/import_export/importer.h"
#include "gui/window/history.h"
#include "gui/window/safeguard.h"
#include "gui/window/slides.h"

#include <QMainWindow>

namespace lineup::app {

/// Creates the window's parts and connects them.
class MainWindow : public QMainWindow {
public:
    MainWindow(Workspace& workspace, Store& store);
    ~MainWindow() override;

    void importFiles(const QStringList& paths) { m_importer.importFiles(paths); }
    void warnAboutStorage(const QString& message) { m_messenger.warnAboutFile(message); }

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    template <typename Slot>
    void on(QAction* action, Slot slot) {
        connect(action, &QAction::triggered, this, slot);
    }
    void connectExchange();
    void connectTools();
    void connectHelp();
    void enableActions();
    void project(bool projected);

    Workspace& m_workspace;
    Messenger& m_messenger = *new Messenger;
    Actions m_actions{this};
    Importer m_importer{m_workspace, m_messenger, this};
    Exporter m_exporter{m_workspace, m_messenger, this};
    Safeguard m_safeguard;
    Slides* m_slides = new Slides(m_workspace);
    Stage* m_stage;
    SidePanel* m_side;
    std::unique_ptr<History> m_history;
};

} // namespace lineup::app
