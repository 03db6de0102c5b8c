#pragma once

#include "gui/workspace/workspace.h"

#include <QLabel>

namespace lineup::app {

/// In full screen, a clicker's Page Down and Page Up go through the collection with the answers hidden.
/// It is the label that says "3 of 10".
class Slides : public QLabel {
public:
    explicit Slides(Workspace& workspace);

    void setRunning(bool running);
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    bool m_running = false;
};

} // namespace lineup::app
