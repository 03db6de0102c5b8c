#include "gui/widgets/segments.h"

#include "gui/drawing/geometry.h"
#include "gui/widgets/parts.h"

namespace lineup::app {

Segments::Segments(const char* name, const QString& accessibleName, QActionGroup* group) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setUsesScrollButtons(false);
    setExpanding(false);
    const auto follow = [this, group] {
        const QSignalBlocker quiet(this);
        setCurrentIndex(static_cast<int>(group->actions().indexOf(group->checkedAction())));
        setEnabled(group->isEnabled());
    };
    for (const QAction* action : group->actions()) {
        addTab(action->iconText());
        connect(action, &QAction::changed, this, follow, Qt::QueuedConnection);
    }
    follow();
    connect(this, &QTabBar::currentChanged, group,
            [group](int index) { group->actions().at(index)->trigger(); });
}

QSize Segments::tabSizeHint(int index) const {
    const int text = QFontMetrics(scaled(font(), 1, QFont::Bold)).horizontalAdvance(tabText(index));
    return {std::max(text + (em(this) * 3 / 2), 5 * em(this)), em(this) * 9 / 4};
}

void Segments::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = em(this) * 0.4;
    for (int index = 0; index < count(); ++index) {
        const bool current = index == currentIndex();
        const QRectF pill = shrunk(tabRect(index), 3.5);
        painter.setPen(QPen(current ? palette().highlight() : palette().mid(), 1));
        painter.setBrush(current ? palette().highlight() : palette().button());
        painter.drawRoundedRect(pill, radius, radius);
        painter.setFont(scaled(font(), 1, current ? QFont::Bold : QFont::Normal));
        painter.setPen(palette().color(current ? QPalette::HighlightedText : QPalette::ButtonText));
        painter.drawText(pill, Qt::AlignCenter, tabText(index));
        if (current && hasFocus()) {
            painter.setPen(QPen(palette().windowText(), 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(shrunk(pill, -2.5), radius + 2, radius + 2);
        }
    }
}

} // namespace lineup::app
