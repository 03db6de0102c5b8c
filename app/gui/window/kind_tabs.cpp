#include "gui/window/kind_tabs.h"

#include "gui/drawing/geometry.h"
#include "gui/widgets/parts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {

KindTabs::KindTabs() {
    setObjectName("tabs");
    setAccessibleName(Text::tr("Puzzles"));
    setUsesScrollButtons(false);
    setExpanding(false);
    for (const Kind kind : allKinds)
        addTab(wordsFor(kind).title);
}

QSize KindTabs::tabSizeHint(int index) const {
    const int text = QFontMetrics(scaled(font(), 1, QFont::Bold)).horizontalAdvance(tabText(index));
    return {std::max(text + (em(this) * 3 / 2), 5 * em(this)), em(this) * 9 / 4};
}

void KindTabs::paintEvent(QPaintEvent*) {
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
