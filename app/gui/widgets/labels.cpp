#include "gui/widgets/labels.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace lineup::app {
namespace {

constexpr qreal smallestLabelScale = 0.78;

} // namespace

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

QLabel* narrowLabel(const char* name) {
    QLabel* label = plainLabel(name);
    label->setMinimumWidth(1);
    return label;
}

QLabel* shortLabel(const char* name, const QString& text) {
    QLabel* label = quietLabel(name, text);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

PositionLabel::PositionLabel(const char* name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
}

void PositionLabel::setLongestText(const QString& text) {
    if (text == m_longestText)
        return;
    m_longestText = text;
    updateGeometry();
}

QSize PositionLabel::sizeHint() const {
    return QLabel::sizeHint().expandedTo({fontMetrics().horizontalAdvance(m_longestText) + 2, 0});
}

LineLabel::LineLabel(const char* name, const QString& text, Role role) : m_role(role) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize LineLabel::minimumSizeHint() const {
    // A longer text wraps, so that it never widens its column. This is room for the longest word.
    constexpr int widestMinimum = 9; // In lines of text.
    return {std::min(textWidth(), widestMinimum * em(this)), lineHeight()};
}

int LineLabel::heightForWidth(int width) const {
    if (textWidth() <= width)
        return lineHeight();
    return std::max(lineHeight(), wrappedHeight(shrunkFont(smallestLabelScale), width));
}

void LineLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setFont(fittingFont());
    painter.drawText(rect(), text(), textOption());
}

QFont LineLabel::fittingFont() const {
    if (textWidth() <= width())
        return fullFont();
    for (const qreal factor : {1.0, 0.92, 0.85}) {
        if (wrappedHeight(shrunkFont(factor), width()) <= height())
            return shrunkFont(factor);
    }
    return shrunkFont(smallestLabelScale);
}

QTextOption LineLabel::textOption() const {
    QTextOption option(alignment());
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

int LineLabel::wrappedHeight(const QFont& font, int width) const {
    QTextLayout layout(text(), font, this);
    layout.setTextOption(textOption());
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

} // namespace lineup::app
