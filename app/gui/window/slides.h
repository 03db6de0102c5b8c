#pragma once

#include "gui/workspace/workspace.h"

#include <QAction>
#include <QLabel>

namespace lineup::app {

/// In full screen, a clicker's Page Down and Page Up go through the collection with the answers hidden.
/// It is the label that says "3 of 10".
class Slides : public QLabel {
public:
    Slides(Workspace& workspace, QAction* hideAnswers);

    void setRunning(bool running);
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    QAction* m_hideAnswers;
    bool m_running = false;
};

} // namespace lineup::app
