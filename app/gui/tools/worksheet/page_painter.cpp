#include "gui/tools/worksheet/page_painter.h"

#include "gui/drawing/painting.h"
#include "gui/drawing/portraits.h"

namespace lineup::app {
namespace {

/// Visits the content of an item.
struct PaperItemPainter {
    QPainter& painter;
    QRectF rect;

    void operator()(const Paragraph& paragraph) const {
        painter.setPen(fixedColour::black);
        paragraph.paint(painter, rect);
    }
    void operator()(const Scene& scene) const { paintScene(painter, rect, scene, SceneStyle::forPaper()); }
    void operator()(const Candidate& candidate) const { paintPortrait(painter, rect, candidate); }
    void operator()(Paper::TickBox) const {
        painter.setPen(QPen(fixedColour::black, 3));
        painter.drawRect(rect);
    }
    void operator()(Paper::RuledLine) const {
        painter.setPen(QPen(fixedColour::black, 1.5));
        painter.drawLine(rect.topLeft(), rect.topRight());
    }
};

void paintPageNumber(QPainter& painter, const Paper& paper, int page) {
    constexpr qreal height = Paper::footerHeight * 0.6;
    const QRectF rect(0, paper.height() - height, Paper::width, height);
    paintCentredText(painter, rect, QString::number(page + 1), bodyOnPaper.size, fixedColour::black,
                     TextStyle::Plain);
}

} // namespace

void paintPage(QPainter& painter, const QRectF& printable, const Paper& paper, int page) {
    const PainterScope scope(painter);
    const qreal scale = std::min(printable.width() / Paper::width, printable.height() / paper.height());
    painter.translate(printable.topLeft());
    painter.scale(scale, scale);
    for (const Paper::Item& item : paper.pages().at(page)) {
        painter.setBrush(Qt::NoBrush);
        std::visit(PaperItemPainter{.painter = painter, .rect = item.rect}, item.content);
    }
    paintPageNumber(painter, paper, page);
}

} // namespace lineup::app
