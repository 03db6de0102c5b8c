#include "gui/tools/worksheet/paragraph.h"

#include <QGuiApplication>

namespace lineup::app {
namespace {

QFont toQFont(PaperFont paperFont) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(paperFont.size);
    font.setBold(paperFont.isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Fills the layout with the paragraph's lines, and returns their height.
qreal breakLines(QTextLayout& layout, const Paragraph& paragraph, qreal width) {
    constexpr qreal lineSpacing = 1.06;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setText(QString(paragraph.text).replace('\n', QChar::LineSeparator));
    layout.setFont(toQFont(paragraph.font));
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height() * lineSpacing;
    }
    layout.endLayout();
    return height;
}

} // namespace

qreal Paragraph::heightFor(qreal width) const {
    QTextLayout layout;
    return breakLines(layout, *this, width);
}

void Paragraph::paint(QPainter& painter, const QRectF& rect) const {
    QTextLayout layout;
    breakLines(layout, *this, rect.width());
    layout.draw(&painter, rect.topLeft());
}

} // namespace lineup::app
