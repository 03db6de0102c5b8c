#pragma once

#include <QActionGroup>
#include <QTabBar>

namespace lineup::app {

/// A row of buttons, one for each action of a group, of which one is chosen.
class SegmentedControl : public QTabBar {
public:
    SegmentedControl(const char* name, const QString& accessibleName, QActionGroup* group);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lineup::app
