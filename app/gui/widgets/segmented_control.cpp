#include "gui/widgets/segmented_control.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"

#include <QAccessible>

namespace lineup::app {

SegmentedControl::SegmentedControl(const char* name, const QString& accessibleName, QActionGroup* group) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setUsesScrollButtons(false);
    setExpanding(false);
    const auto syncWithActions = [this, group] {
        const QSignalBlocker blocker(this);
        setCurrentIndex(static_cast<int>(group->actions().indexOf(group->checkedAction())));
        setEnabled(group->actions().constFirst()->isEnabled());
        // Qt names a tab bar after its current tab, but tells no screen reader when that changes.
        QAccessibleEvent renamed(this, QAccessible::NameChanged);
        QAccessible::updateAccessibility(&renamed);
    };
    for (const QAction* action : group->actions()) {
        addTab(action->iconText());
        connect(action, &QAction::changed, this, syncWithActions, Qt::QueuedConnection);
    }
    syncWithActions();
    connect(this, &QTabBar::currentChanged, group,
            [group](int index) { group->actions().at(index)->trigger(); });
}

QSize SegmentedControl::tabSizeHint(int index) const {
    const int text = QFontMetrics(scaled(font(), 1, QFont::Bold)).horizontalAdvance(tabText(index));
    return {text + (em(this) * 3 / 2), 2 * em(this)};
}

void SegmentedControl::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintRoundedPanel(painter, tabRect(0).united(tabRect(count() - 1)), StatusColours::of(palette()).track);
    for (int index = 0; index < count(); ++index) {
        const bool current = index == currentIndex();
        if (current)
            paintRoundedPanel(painter, insetBy(tabRect(index), 2), palette().highlight());
        if (current && hasFocus())
            paintRoundedPanel(painter, insetBy(tabRect(index), 1), Qt::NoBrush,
                              QPen(palette().windowText(), 1.5));
        painter.setFont(scaled(font(), 1, current ? QFont::Bold : QFont::Normal));
        painter.setPen(palette().color(current ? QPalette::HighlightedText : QPalette::ButtonText));
        painter.drawText(tabRect(index), Qt::AlignCenter, tabText(index));
    }
}

} // namespace lineup::app
