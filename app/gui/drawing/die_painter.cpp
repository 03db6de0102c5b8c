#include "gui/drawing/geometry.h"
#include "gui/drawing/scene.h"
#include "gui/drawing/shapes.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

#include <algorithm>

namespace lineup::app {
namespace {

constexpr QRectF faceRect = DieGeometry::faceRect;

/// On a grid from -1 to 1.
QList<QPointF> pipsOf(int value) {
    QList<QPointF> pips;
    if (value % 2 == 1)
        pips << QPointF(0, 0);
    if (value >= 2)
        pips << QPointF(-1, 1) << QPointF(1, -1);
    if (value >= 4)
        pips << QPointF(-1, -1) << QPointF(1, 1);
    if (value == 6)
        pips << QPointF(-1, 0) << QPointF(1, 0);
    return pips;
}

void paintTile(QPainter& painter, qreal inset, const QPen& edge, const QBrush& fill) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(shrunk(faceRect, inset), 9, 9);
}

/// The colour's name is on the face, for those who cannot see the colour.
void paintFace(QPainter& painter, Face face, const Ink& ink, qreal inset, qreal nameHeight) {
    paintTile(painter, inset, QPen(ink.label, 1.2), paintOf(face.colour));
    paintNumeral(painter, squareAround({50, 42}, 62), face, letteringOn(face.colour));
    paintLettering(painter, {inset + 6, 72, 88 - (2 * inset), 20}, nameOf(face.colour), nameHeight,
                   letteringOn(face.colour), Lettering::Plain);
}

void paintMarks(QPainter& painter, const DiceScene& scene, int index) {
    const bool faulty = std::ranges::count(scene.faults, index) > 0;
    if (!faulty && std::ranges::count(scene.spotlights, index) == 0)
        return;
    paintTile(painter, 5.5, QPen(pigment::white, 5), Qt::NoBrush);
    paintTile(painter, 4, QPen(pigment::proof, 4.5), Qt::NoBrush);
}

/// Upright on any face: turned with the top one, a cross would look like a plus.
void paintCross(QPainter& painter, const QTransform& face) {
    const qreal side = face.map(QLineF(0, 0, 20, 0)).length();
    paintBadge(painter, squareAround(face.map(QPointF(86, 14)), side), Symbol::Cross, pigment::proof);
}

template <typename Draw>
void placed(QPainter& painter, const QTransform& transform, Draw draw) {
    const PainterScope scope(painter);
    painter.setTransform(transform, true);
    draw();
}

} // namespace

void paintNumeral(QPainter& painter, const QRectF& rect, Face face, const QColor& colour) {
    if (face.style != Style::Dots) {
        paintLettering(painter, rect, toQString(toText(face)).section(' ', 1), rect.height() * 0.85, colour,
                       face.style == Style::Roman ? Lettering::Serif : Lettering::Bold);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const qreal radius = rect.width() * 0.115;
    for (const QPointF pip : pipsOf(face.value()))
        painter.drawEllipse(rect.center() + pip * rect.width() * 0.3, radius, radius);
}

void paintSmallDie(QPainter& painter, const QRectF& area, const Dice& dice) {
    for (int i = 0; i < Dice::faceCount; ++i) {
        const Face face = dice.faces().at(i);
        placed(painter, DieGeometry(area, false).solid(i), [&] {
            paintTile(painter, 1, QPen(QColor(0x6B, 0x72, 0x80), 5), paintOf(face.colour));
            paintNumeral(painter, shrunk(faceRect, 11), face, letteringOn(face.colour));
        });
    }
}

void paint(QPainter& painter, const QRectF& area, const DiceScene& scene, const Ink& ink) {
    const DieGeometry geometry(area, scene.sideRoom);
    for (int i = 0; i < Dice::faceCount; ++i) {
        placed(painter, geometry.solid(i), [&] {
            paintFace(painter, scene.dice.faces().at(i), ink, 1.5, ink.paper ? 14 : 11);
            paintMarks(painter, scene, i);
        });
        if (scene.hidden) {
            placed(painter, geometry.flat(i), [&] {
                paintTile(painter, 3, QPen(ink.label, 1.5, Qt::DashLine), Qt::NoBrush);
                paintFace(painter, scene.hidden->at(i), ink, 8, 14);
            });
        }
    }
    for (const int face : scene.faults)
        paintCross(painter, geometry.solid(face));
}

} // namespace lineup::app
