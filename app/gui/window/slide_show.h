#pragma once

#include "gui/model/workspace.h"

#include <QLabel>

namespace lineup::app {

/// In full screen, a clicker's Page Down and Page Up go through the collection with the answers hidden.
/// Page Down reveals them before it goes on. The widget itself is the label that says "3 of 10".
class SlideShow : public QLabel {
public:
    explicit SlideShow(Workspace& workspace);

    void refresh();
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    bool isClickerKey(const QObject* target, const QEvent& event) const;
    void goForward();
    void goBack();
    void showSlide(int row);

    Workspace& m_workspace;
    bool m_isRunning = false;
};

} // namespace lineup::app
