#include "gui/drawing/shapes.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/stamp.h"
#include "presentation/text.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainterPath>
#include <QSvgRenderer>

#include <map>

namespace lineup::app {
namespace {

QPainterPath strokes(std::initializer_list<QList<QPointF>> lines) {
    QPainterPath path;
    for (const auto& points : lines)
        path.addPolygon(points);
    return path;
}

QPainterPath mirrored(const QPainterPath& path) {
    return QTransform(-1, 0, 0, 1, 10, 0).map(path);
}

QPainterPath question() {
    QPainterPath mark({2.8, 3.3});
    mark.cubicTo(2.8, 0.4, 7.2, 0.4, 7.2, 3.2);
    mark.cubicTo(7.2, 5, 5, 4.8, 5, 6.6);
    mark.addEllipse({5, 8.8}, 0.12, 0.12);
    return mark;
}

QPainterPath scissors() {
    QPainterPath shape = strokes({{{3.6, 6.6}, {7.8, 1}}, {{6.4, 6.6}, {2.2, 1}}});
    shape.addEllipse({2.6, 7.7}, 1.4, 1.4);
    shape.addEllipse({7.4, 7.7}, 1.4, 1.4);
    return shape;
}

/// Drawn in a box 10 units wide.
QPainterPath outline(Symbol symbol) {
    switch (symbol) {
    case Symbol::Tick: return strokes({{{1.5, 5.4}, {4, 8}, {8.6, 2.2}}});
    case Symbol::Cross: return strokes({{{2.2, 2.2}, {7.8, 7.8}}, {{7.8, 2.2}, {2.2, 7.8}}});
    case Symbol::Plus: return strokes({{{1.5, 5}, {8.5, 5}}, {{5, 1.5}, {5, 8.5}}});
    case Symbol::Minus: return strokes({{{1.5, 5}, {8.5, 5}}});
    case Symbol::Down: return strokes({{{5, 1.5}, {5, 8.5}}, {{2, 5.5}, {5, 8.5}, {8, 5.5}}});
    case Symbol::Up: return strokes({{{5, 1.5}, {5, 8.5}}, {{2, 4.5}, {5, 1.5}, {8, 4.5}}});
    case Symbol::Previous: return strokes({{{6.5, 2}, {3.5, 5}, {6.5, 8}}});
    case Symbol::Next: return mirrored(outline(Symbol::Previous));
    case Symbol::Redo: return mirrored(outline(Symbol::Undo));
    case Symbol::Copy:
        return strokes({{{3.6, 3.6}, {9, 3.6}, {9, 9}, {3.6, 9}, {3.6, 3.6}}, {{1, 6.4}, {1, 1}, {6.4, 1}}});
    case Symbol::Unfolded: return strokes({{{2, 3.5}, {5, 6.5}, {8, 3.5}}});
    case Symbol::Play: return strokes({{{2.6, 1.5}, {8.4, 5}, {2.6, 8.5}, {2.6, 1.5}}});
    case Symbol::Pause: return strokes({{{3.3, 1.8}, {3.3, 8.2}}, {{6.7, 1.8}, {6.7, 8.2}}});
    case Symbol::Clear:
        return strokes({{{1.2, 2.6}, {8.8, 2.6}},
                        {{3.7, 2.4}, {3.7, 0.9}, {6.3, 0.9}, {6.3, 2.4}},
                        {{2.2, 2.8}, {2.8, 9.2}, {7.2, 9.2}, {7.8, 2.8}},
                        {{5, 4.6}, {5, 7.2}}});
    case Symbol::Flip:
        return strokes(
            {{{3, 9}, {3, 1}}, {{1, 3}, {3, 1}, {5, 3}}, {{7, 1}, {7, 9}}, {{5, 7}, {7, 9}, {9, 7}}});
    case Symbol::List:
        return strokes({{{1.2, 2.3}, {8.8, 2.3}}, {{1.2, 5}, {8.8, 5}}, {{1.2, 7.7}, {8.8, 7.7}}});
    case Symbol::Question: return question();
    case Symbol::Cut: return scissors();
    case Symbol::Undo: break;
    }
    QPainterPath arrow = strokes({{{3.4, 1.4}, {1, 3.8}, {3.4, 6.2}}, {{1.2, 3.8}, {6, 3.8}}});
    arrow.cubicTo(9.8, 3.8, 9.8, 8.8, 5.6, 8.8);
    return arrow;
}

class SymbolIcon : public QIconEngine {
public:
    explicit SymbolIcon(Symbol symbol) : m_symbol(symbol) {}

    QIconEngine* clone() const override { return new SymbolIcon(m_symbol); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        constexpr qreal fineStroke = 1;
        paintSymbol(*painter, rect, m_symbol, colourIn(mode), fineStroke);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString key = QString("icon %1 %2").arg(qToUnderlying(m_symbol)).arg(colourIn(mode).rgba());
        return keptPicture(key, size, 1, [&](QPainter& painter, const QRectF& rect) {
            paint(&painter, rect.toRect(), mode, state);
        });
    }

private:
    static QColor colourIn(QIcon::Mode mode) {
        return QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
    }

    Symbol m_symbol;
};

} // namespace

void paintSymbol(QPainter& painter, const QRectF& rect, Symbol symbol, const QColor& colour, qreal stroke) {
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 10, rect.height() / 10);
    painter.strokePath(outline(symbol), QPen(colour, stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintBadge(QPainter& painter, const QRectF& rect, Symbol symbol, const QColor& colour) {
    const PainterScope scope(painter);
    painter.setPen(QPen(pigment::white, rect.width() * 0.07));
    painter.setBrush(colour);
    painter.drawEllipse(rect);
    paintSymbol(painter, shrunk(rect, rect.width() * 0.2), symbol, pigment::white);
}

QIcon iconOf(Symbol symbol) {
    return QIcon(new SymbolIcon(symbol));
}

void paintLettering(QPainter& painter, const QRectF& rect, const QString& text, qreal height,
                    const QColor& colour, Lettering style) {
    QFont font = QGuiApplication::font();
    font.setBold(style != Lettering::Plain);
    if (style == Lettering::Serif) {
        font.setFamilies({"serif"});
        font.setStyleHint(QFont::Serif);
    }
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(height)));
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * rect.width() / width)));
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

void paintPiece(QPainter& painter, const QRectF& rect, Piece piece) {
    static std::map<Piece, QSvgRenderer> renderers;
    const auto [place, isNew] = renderers.try_emplace(piece);
    QSvgRenderer& drawing = place->second;
    if (isNew)
        drawing.load(":/pieces/" + toQString(name(piece)).section(' ', -1) + ".svg");
    // Each file has the piece in each of its coats.
    const QString coat = piece == Piece::WhitePawn ? "white" : "black";
    const qreal scale = rect.width() / drawing.viewBoxF().width();
    drawing.render(&painter, coat,
                   QTransform(scale, 0, 0, scale, rect.x(), rect.y()).mapRect(drawing.boundsOnElement(coat)));
}

} // namespace lineup::app
