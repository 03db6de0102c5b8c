#include "gui/panes/strip.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/painting.h"

namespace lineup::app {
namespace {

// In heights of a cell.
constexpr qreal widestPitch = 1.25;
constexpr qreal narrowestPitch = 0.8;
constexpr qreal cellGap = 0.16;

/// The index of the first move or face in a cell. Cell 0 holds only the first, and the others share the rest.
int firstEvidenceOf(int cell, int cellCount, int evidenceCount) {
    if (cell <= 1)
        return cell;
    return 1 + ((cell - 1) * (evidenceCount - 1) / (cellCount - 1));
}

void paintBlock(QPainter& painter, const QRectF& rect, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, rect.height() * 0.2, rect.height() * 0.2);
}

void paintCross(QPainter& painter, const QRectF& rect, const QColor& colour) {
    const QRectF cross = squareAround(rect.center(), rect.width() * 0.45);
    painter.setPen(QPen(colour, rect.height() * 0.12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.bottomLeft(), cross.topRight());
}

/// The three kinds of cell differ in shape as well as in colour.
void paintCell(QPainter& painter, const StripCell& cell, const StripStyle& style, const QPalette& palette) {
    constexpr QColor passing(0x3F, 0xA5, 0x64);
    if (!cell.firstFailure) {
        drawCached(painter, cell.rect, "passing cell",
                   [&](QPainter& inner, const QRectF& rect) { paintBlock(inner, rect, passing); });
    } else if (style.crossesFailures) {
        const QColor fill = StatusColours::of(palette).proof;
        drawCached(painter, cell.rect, "failing cell" + fill.name(),
                   [&](QPainter& inner, const QRectF& rect) {
                       paintBlock(inner, rect, fill);
                       paintCross(inner, rect, palette.color(QPalette::Base));
                   });
    } else {
        const qreal inset = std::round(cell.rect.height() * 0.4);
        painter.fillRect(cell.rect.adjusted(0, inset, 0, -inset),
                         palette.color(QPalette::Disabled, QPalette::Text));
    }
}

} // namespace

Strip layOutStrip(const std::vector<bool>& verdicts, const QRectF& rect) {
    const auto evidenceCount = static_cast<int>(verdicts.size());
    const int mostCells =
        std::max(2, static_cast<int>(rect.width() / std::ceil(narrowestPitch * rect.height())));
    const int cellCount = std::min(evidenceCount, mostCells);
    Strip strip;
    for (int index = 0; index < cellCount; ++index) {
        // Whole pixels keep the cells sharp and equal.
        const qreal pitch = std::floor(std::min(widestPitch * rect.height(), rect.width() / cellCount));
        const qreal width = pitch - std::round(cellGap * rect.height());
        StripCell cell{.first = firstEvidenceOf(index, cellCount, evidenceCount),
                       .last = firstEvidenceOf(index + 1, cellCount, evidenceCount) - 1,
                       .rect = QRectF(rect.left() + (index * pitch), rect.top(), width, rect.height())};
        for (int evidence = cell.first; evidence <= cell.last && !cell.firstFailure; ++evidence) {
            if (!verdicts[evidence])
                cell.firstFailure = evidence;
        }
        strip.push_back(cell);
    }
    return strip;
}

void paintStrip(QPainter& painter, const Strip& strip, const StripStyle& style, const QPalette& palette) {
    const PainterScope scope(painter);
    for (const StripCell& cell : strip)
        paintCell(painter, cell, style, palette);
    for (const StripCell& cell : strip) {
        if (style.inView && cell.first <= *style.inView && *style.inView <= cell.last) {
            painter.setPen(QPen(palette.color(QPalette::Text), 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(insetBy(cell.rect, -1.25), 3, 3);
        }
    }
}

} // namespace lineup::app
