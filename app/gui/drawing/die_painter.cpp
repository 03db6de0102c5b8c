#include "gui/drawing/centred_text.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painter_scope.h"
#include "gui/drawing/scene.h"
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

void paintFaceShape(QPainter& painter, qreal inset, const QPen& edge, const QBrush& fill) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(insetBy(faceRect, inset), 9, 9);
}

/// The colour's name is on the face, for those who cannot see the colour.
void paintFace(QPainter& painter, Face face, const SceneStyle& style, qreal inset, qreal nameHeight) {
    paintFaceShape(painter, inset, QPen(style.label, 1.2), rgbOf(face.colour));
    paintNumeral(painter, squareAround({50, 42}, 62), face, textColourOn(face.colour));
    paintCentredText(painter, {inset + 6, 72, 88 - (2 * inset), 20}, nameOf(face.colour), nameHeight,
                     textColourOn(face.colour), TextStyle::Plain);
}

void paintMarks(QPainter& painter, const DiceScene& scene, int index) {
    const bool faulty = std::ranges::count(scene.faults, index) > 0;
    if (!faulty && std::ranges::count(scene.hints, index) == 0)
        return;
    paintFaceShape(painter, 5.5, QPen(fixedColour::white, 5), Qt::NoBrush);
    paintFaceShape(painter, 4, QPen(fixedColour::proof, 4.5), Qt::NoBrush);
}

/// Upright on any face: turned with the top one, a cross would look like a plus sign.
void paintCross(QPainter& painter, const QTransform& face) {
    const qreal side = face.map(QLineF(0, 0, 20, 0)).length();
    paintBadge(painter, squareAround(face.map(QPointF(86, 14)), side), "cross", fixedColour::proof);
}

template <typename Draw>
void drawTransformed(QPainter& painter, const QTransform& transform, Draw draw) {
    const PainterScope scope(painter);
    painter.setTransform(transform, true);
    draw();
}

} // namespace

void paintNumeral(QPainter& painter, const QRectF& rect, Face face, const QColor& colour) {
    if (face.style != Style::Dots) {
        paintCentredText(painter, rect, toQString(toText(face)).section(' ', 1), rect.height() * 0.85, colour,
                         face.style == Style::Roman ? TextStyle::Serif : TextStyle::Bold);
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
        drawTransformed(painter, DieGeometry(area, false).solid(i), [&] {
            paintFaceShape(painter, 1, QPen(QColor(0x6B, 0x72, 0x80), 5), rgbOf(face.colour));
            paintNumeral(painter, insetBy(faceRect, 11), face, textColourOn(face.colour));
        });
    }
}

void paint(QPainter& painter, const QRectF& area, const DiceScene& scene, const SceneStyle& style) {
    const DieGeometry geometry(area, scene.leaveRoomForHiddenFaces);
    for (int i = 0; i < Dice::faceCount; ++i) {
        drawTransformed(painter, geometry.solid(i), [&] {
            paintFace(painter, scene.dice.faces().at(i), style, 1.5, style.paper ? 14 : 11);
            paintMarks(painter, scene, i);
        });
        if (scene.hidden) {
            drawTransformed(painter, geometry.flat(i), [&] {
                paintFaceShape(painter, 3, QPen(style.label, 1.5, Qt::DashLine), Qt::NoBrush);
                paintFace(painter, scene.hidden->at(i), style, 8, 14);
            });
        }
    }
    for (const int face : scene.faults)
        paintCross(painter, geometry.solid(face));
}

} // namespace lineup::app
