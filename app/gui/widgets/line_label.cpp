#include "gui/widgets/line_label.h"

#include <QPainter>

namespace lineup::app {

LineLabel::LineLabel(const char* name, const QString& text, bool isHeading) : m_isHeading(isHeading) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setText(text);
}

void LineLabel::paintEvent(QPaintEvent*) {
    constexpr qreal smallest = 0.78;
    constexpr qreal slack = 0.97;
    const qreal factor = textWidth() > width() ? std::max(smallest, slack * width() / textWidth()) : 1;
    QPainter painter(this);
    painter.setFont(scaled(fullFont(), factor, fullFont().weight()));
    painter.drawText(rect(), static_cast<int>(alignment()),
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace lineup::app
