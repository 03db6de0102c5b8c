#pragma once

#include <QTabBar>

namespace lineup::app {

/// A tab for each kind of puzzle, drawn as a row of pills.
class KindTabs : public QTabBar {
public:
    KindTabs();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lineup::app
