#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painting.h"
#include "gui/drawing/portraits.h"
#include "gui/drawing/scene.h"
#include "gui/drawing/trace_painter.h"

#include <lineup/internal/board.h>

#include <QPainterPath>

#include <algorithm>

namespace lineup::app {
namespace {

QPointF unit(QPointF vector) {
    return vector / std::hypot(vector.x(), vector.y());
}
QPointF rightOf(QPointF vector) {
    return {-vector.y(), vector.x()};
}

/// Sizes here are fractions of a square.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const QRectF& area, const BoardScene& scene, const SceneStyle& style)
        : m_painter(painter), m_geometry(area, scene.flipped, style.paper), m_scene(scene), m_style(style),
          m_cell(m_geometry.cell()) {}

    void paint(TraceCache* cache) {
        const PainterScope scope(m_painter);
        paintSquares();
        if (cache)
            cache->paint(m_painter, m_geometry, m_scene.trace);
        else
            paintTrace(m_painter, m_geometry, m_scene.trace);
        paintLabels();
        paintLitDots();
        paintTraceDots();
        paintFrames(m_scene.hints, fixedColour::hint);
        paintFrames(m_scene.faults | m_scene.missing, fixedColour::impossible);
        for (const Square square : m_scene.vacated)
            paintDisc(centre(square), 0.22, Qt::NoBrush, QPen(fixedColour::path, m_cell * 0.04, Qt::DotLine));
        for (const Square square : m_scene.places)
            paintCorner(square);
        paintPossibleArrows();
        for (const auto& mark : m_scene.pieces)
            paintPieceMark(mark);
        // An impossible move is drawn over the piece, which would hide most of a short one.
        paintImpossibleArrows();
        for (const auto& waypoint : m_scene.waypoints) {
            if (!waypoint.label.isEmpty())
                paintWaypoint(waypoint);
        }
        paintDots();
        paintBadges();
    }

private:
    QPointF centre(Square square) const { return m_geometry.rect(square).center(); }
    QPointF beside(Square square, qreal right, qreal down) const {
        return centre(square) + QPointF(right, down) * m_cell;
    }

    /// A thumbnail has no room for text, and needs thicker lines.
    bool isThumbnail() const { return m_cell < 15; }
    bool hasPiece(Square square) const {
        return std::ranges::count(m_scene.pieces, square, &BoardScene::PieceMark::square) > 0;
    }
    bool hasNumber(Square square) const {
        return std::ranges::any_of(m_scene.waypoints, [square](const BoardScene::Waypoint& waypoint) {
            return waypoint.square == square && !waypoint.label.isEmpty();
        });
    }

    void paintSquares() {
        const PainterScope scope(m_painter);
        QPainterPath outline;
        outline.addRoundedRect(m_geometry.board(), m_geometry.cornerRadius(), m_geometry.cornerRadius());
        for (const Square square : SquareSet::all()) {
            const bool dark = (square.file() + square.rank()) % 2 == 0;
            const QColor plain = dark ? m_style.dark : m_style.light;
            const QColor lit = dark ? m_style.litDark : m_style.litLight;
            const QColor colour = m_scene.lit.contains(square) ? lit : plain;
            const bool isRounded = corners.contains(square) && !m_style.paper;
            m_painter.setRenderHint(QPainter::Antialiasing, isRounded);
            if (isRounded) {
                QPainterPath shape;
                shape.addRect(m_geometry.rect(square));
                m_painter.fillPath(shape & outline, colour);
            } else {
                m_painter.fillRect(m_geometry.rect(square), colour);
            }
        }
        if (m_style.paper) {
            m_painter.setPen(QPen(m_style.label, m_cell * 0.02));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(m_geometry.board());
        }
    }

    /// On paper the labels stand outside the board. Elsewhere they are in the corners of its squares.
    void paintLabels() {
        const qreal margin = m_geometry.margin();
        const QRectF board = m_geometry.board();
        const qreal side = m_style.paper ? margin : m_cell * 0.25;
        const qreal inward = m_style.paper ? -side / 2 : side / 2;
        const qreal along = m_style.paper ? 0 : (m_cell - side) / 2;
        const qreal padding = m_style.paper ? 0 : side / 8;
        const QColor colour = m_style.paper ? m_style.label : fixedColour::squareLabel;
        for (int i = 0; i < Square::perSide && !isThumbnail(); ++i) {
            const QPointF place = centre(*Square::at(i, i));
            const auto label = [&](QPointF at, char sign) {
                drawCached(m_painter, squareAround(at, side),
                           QString("label ") + sign + colour.name(QColor::HexArgb),
                           [&](QPainter& painter, const QRectF& rect) {
                               paintCentredText(painter, rect, QChar(sign), rect.height() * 0.85, colour,
                                                TextStyle::Plain);
                           });
            };
            label({place.x() + along, board.bottom() - inward - padding}, static_cast<char>('a' + i));
            label({board.left() + inward, place.y() - along + padding}, static_cast<char>('1' + i));
        }
    }

    void paintDisc(QPointF at, qreal radius, const QBrush& fill, const QPen& edge = Qt::NoPen) {
        const QString key = QString("disc %1 %2 %3 %4")
                                .arg(fill == Qt::NoBrush ? 0 : fill.color().rgba())
                                .arg(edge.color().rgba())
                                .arg(edge.widthF())
                                .arg(edge.style());
        drawCached(m_painter, squareAround(at, 2 * radius * m_cell), key,
                   [&](QPainter& painter, const QRectF& rect) {
                       painter.setPen(edge);
                       painter.setBrush(fill);
                       painter.drawEllipse(rect);
                   });
    }

    void paintLitDots() {
        for (const Square square : m_scene.lit)
            paintDisc(centre(square), m_style.paper ? 0.25 : 0.17, fixedColour::litDot);
    }

    void paintTraceDots() {
        for (const auto& waypoint : m_scene.waypoints) {
            if (waypoint.label.isEmpty())
                paintDisc(centre(waypoint.square), 0.075, fixedColour::trace);
        }
    }

    void paintCorner(Square square) {
        const QPointF corner = m_geometry.rect(square).topRight();
        const qreal side = m_cell * 0.3;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fixedColour::legal);
        m_painter.drawConvexPolygon(
            QPolygonF({corner, corner + QPointF(0, side), corner - QPointF(side, 0)}));
    }

    void paintFrames(SquareSet squares, const QColor& colour) {
        m_painter.setPen(QPen(colour, m_cell * 0.06, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        QColor tint = colour;
        tint.setAlphaF(0.12F);
        m_painter.setBrush(tint);
        for (const Square square : squares)
            m_painter.drawRect(insetBy(m_geometry.rect(square), m_cell * 0.03));
    }

    void paintPossibleArrows() {
        for (const auto& arrow : m_scene.arrows) {
            if (!arrow.impossible)
                paintArrow(arrow);
        }
    }

    void paintImpossibleArrows() {
        for (const auto& arrow : m_scene.arrows) {
            if (arrow.impossible)
                paintArrow(arrow);
        }
    }

    void paintArrow(const BoardScene::Arrow& arrow) {
        QColor colour = arrow.impossible ? fixedColour::impossible : fixedColour::path;
        colour.setAlphaF(static_cast<float>(arrow.opacity));
        QPen pen(colour, m_cell * (isThumbnail() ? 0.22 : 0.09), Qt::SolidLine, Qt::FlatCap);
        if (arrow.impossible)
            pen.setDashPattern({1.2, 0.6});
        if (arrow.from == arrow.to) {
            paintDisc(beside(arrow.to, 0, -0.22), 0.2, Qt::NoBrush, pen);
            return;
        }

        const QLineF line = m_geometry.line(arrow);
        const QPointF heading = unit(line.p2() - line.p1()) * m_cell;
        const QPointF tip = line.p2() - heading * (m_style.paper ? 0.3 : 0.24);
        const QLineF shaft(line.p1() + heading * 0.2, tip - heading * 0.24);
        // A white edge shows an impossible move's dashes on anything, the piece included.
        const QPen edge(fixedColour::white, m_cell * 0.025);
        if (arrow.impossible) {
            m_painter.setPen(
                QPen(edge.color(), pen.widthF() + (2 * edge.widthF()), Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(shaft);
        }
        m_painter.setPen(pen);
        m_painter.drawLine(shaft);
        m_painter.setPen(arrow.impossible ? edge : QPen(Qt::NoPen));
        m_painter.setBrush(colour);
        const QPointF halfHead = rightOf(heading) * 0.15;
        m_painter.drawConvexPolygon(QPolygonF({tip, shaft.p2() + halfHead, shaft.p2() - halfHead}));
    }

    void paintPieceMark(const BoardScene::PieceMark& mark) {
        const qreal margin = mark.role == BoardScene::PieceRole::Blocker ? 0.2 : 0.04;
        const QRectF rect = insetBy(m_geometry.rect(mark.square), m_cell * margin);
        paintPortrait(m_painter, rect.translated(mark.shift * m_cell), mark.piece);
    }

    /// The share of a waypoint's height that its number fills. On paper the numbers are larger, for children.
    qreal labelShare() const { return m_style.paper ? 0.82 : 0.58; }

    QRectF pillFor(const BoardScene::Waypoint& waypoint) const {
        // A piece on the square pushes its number into the corner.
        const bool inCorner = hasPiece(waypoint.square);
        const auto length = static_cast<qreal>(waypoint.label.size());
        const qreal heightOnScreen = inCorner || length > 2 ? 0.35 : 0.44;
        const qreal height = m_cell * (m_style.paper ? 0.56 : heightOnScreen);
        const qreal labelWidth = height * labelShare() * (0.6 + (0.62 * length));
        const qreal widest = m_cell * (m_style.paper ? 1.25 : 0.94);
        QRectF pill(0, 0, std::clamp(labelWidth, height, widest), height);
        pill.moveCenter(centre(waypoint.square));
        if (inCorner) {
            const qreal toCorner = m_style.paper ? -0.7 : -0.48;
            pill.moveTopLeft(beside(waypoint.square, toCorner, toCorner));
        }
        return pill;
    }

    void paintWaypoint(const BoardScene::Waypoint& waypoint) {
        if (isThumbnail()) {
            paintDisc(centre(waypoint.square), 0.32, fixedColour::path);
            return;
        }
        if (waypoint.inspected && m_scene.pieces.empty())
            paintDisc(centre(waypoint.square), 0.36, Qt::NoBrush, QPen(fixedColour::path, m_cell * 0.05));
        constexpr qsizetype maxLengthOnPaper = 3;
        const bool isTooLong = m_style.paper && waypoint.label.size() > maxLengthOnPaper;
        const QString label = isTooLong ? QString(u'…') : waypoint.label;
        const QString key =
            QString("waypoint %1 %2 ").arg(waypoint.current ? "filled" : "plain").arg(labelShare()) + label;
        drawCached(m_painter, pillFor(waypoint), key, [&](QPainter& painter, const QRectF& rect) {
            painter.setPen(QPen(fixedColour::path, rect.height() * 0.1));
            painter.setBrush(waypoint.current ? fixedColour::path : fixedColour::white);
            painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
            paintCentredText(painter, insetBy(rect, rect.height() * 0.12), label,
                             rect.height() * labelShare(),
                             waypoint.current ? fixedColour::white : fixedColour::black);
        });
    }

    void paintDots() {
        for (const Square square : m_scene.dots) {
            const QPointF at = hasNumber(square) ? beside(square, 0.33, 0.33) : centre(square);
            paintDisc(at, 0.11, fixedColour::legal, QPen(fixedColour::white, m_cell * 0.024));
        }
    }

    /// A badge moves into the corner of a square that has a piece or a number.
    QRectF badgeRect(Square square) const {
        if (hasNumber(square) || hasPiece(square))
            return squareAround(beside(square, 0.32, -0.32), m_cell * 0.38);
        return squareAround(centre(square), m_cell * 0.52);
    }

    /// The plus is hollow, so that nobody takes it for a cross.
    void paintBadges() {
        for (const Square square : m_scene.faults)
            paintBadge(m_painter, badgeRect(square), "cross", fixedColour::impossible);
        for (const Square square : m_scene.missing) {
            const QRectF rect = badgeRect(square);
            paintDisc(rect.center(), 0.24, fixedColour::white,
                      QPen(fixedColour::impossible, m_cell * 0.04, Qt::DotLine));
            paintIcon(m_painter, insetBy(rect, rect.width() * 0.2), "plus", fixedColour::impossible);
        }
    }

    QPainter& m_painter;
    BoardGeometry m_geometry;
    const BoardScene& m_scene;
    const SceneStyle& m_style;
    qreal m_cell;
};

} // namespace

void paint(QPainter& painter, const QRectF& area, const BoardScene& scene, const SceneStyle& style,
           TraceCache* cache) {
    BoardPainter(painter, area, scene, style).paint(cache);
}

} // namespace lineup::app
