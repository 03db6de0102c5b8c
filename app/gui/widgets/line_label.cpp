#include "gui/widgets/line_label.h"

#include "gui/widgets/metrics.h"

#include <QPainter>

namespace lineup::app {

LineLabel::LineLabel(const char* name, const QString& text) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setText(text);
}

void LineLabel::paintEvent(QPaintEvent*) {
    constexpr qreal smallest = 0.78;
    constexpr qreal slack = 0.97;
    const qreal needed = fontMetrics().horizontalAdvance(text());
    QPainter painter(this);
    if (needed > width())
        painter.setFont(scaled(font(), std::max(smallest, slack * width() / needed), font().weight()));
    painter.drawText(rect(), static_cast<int>(alignment()),
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace lineup::app
