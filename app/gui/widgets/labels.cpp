#include "gui/widgets/labels.h"

#include <QPainter>

namespace lineup::app {

QLabel* plainLabel(const char* name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    // A long word, such as a file's path, must not force the window wider.
    label->setMinimumWidth(1);
    return label;
}

QLabel* quietLabel(const char* name, const QString& text) {
    QLabel* label = plainLabel(name, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* shortLabel(const char* name, const QString& text) {
    QLabel* label = quietLabel(name, text);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

LineLabel::LineLabel(const char* name, const QString& text, Role role) : m_role(role) {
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
