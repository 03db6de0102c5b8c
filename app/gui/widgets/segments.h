#pragma once

#include <QActionGroup>
#include <QTabBar>

namespace lineup::app {

/// A row of pills, one for each action of a group.
class Segments : public QTabBar {
public:
    Segments(const char* name, const QString& accessibleName, QActionGroup* group);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lineup::app
