#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painting.h"
#include "gui/drawing/scene.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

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

void paintNumeral(QPainter& painter, const QRectF& rect, Face face, const QColor& colour) {
    if (face.style != Style::Dots) {
        paintCentredText(painter, rect, judgeText(face).section(' ', 1), rect.height() * 0.85, colour,
                         face.style == Style::Roman ? TextStyle::Serif : TextStyle::Bold);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const qreal radius = rect.width() * 0.115;
    for (const QPointF pip : pipsOf(face.value()))
        painter.drawEllipse(rect.center() + pip * rect.width() * 0.3, radius, radius);
}

/// Mixes in white for a positive share, and black for a negative one.
QColor shaded(const QColor& colour, float share) {
    const auto mix = [share](float part) {
        return share > 0 ? part + ((1 - part) * share) : part * (1 + share);
    };
    return QColor::fromRgbF(mix(colour.redF()), mix(colour.greenF()), mix(colour.blueF()));
}

class DiePainter {
public:
    DiePainter(QPainter& painter, const QRectF& area, const DiceScene& scene, const SceneStyle& style)
        : m_painter(painter), m_geometry(area, scene), m_scene(scene), m_style(style) {}

    void paint() {
        const PainterScope scope(m_painter);
        paintShadow();
        paintSolid();
        for (int face = 0; face < Dice::faceCount; ++face)
            paintWriting(m_geometry.solid(face), m_scene.dice.faces().at(face), m_style.paper ? 14 : 11);
        if (!m_scene.hiddenFaces.empty())
            paintHiddenFaces();
        for (const int face : m_scene.hints)
            paintFrame(face, fixedColour::hint);
        if (m_scene.chosen)
            paintFrame(*m_scene.chosen, fixedColour::path);
        for (int face = 0; face < std::ssize(m_scene.verdicts); ++face) {
            if (m_scene.verdicts[face])
                paintVerdict(face, "tick", fixedColour::legal);
            else
                paintVerdict(face, "cross", fixedColour::impossible);
        }
    }

private:
    /// A portrait or a thumbnail is too small for the names of its colours.
    bool isSmall() const {
        constexpr qreal smallestNamedEdge = 60;
        return m_geometry.edge() < smallestNamedEdge;
    }

    /// The shadow is made of faint layers, since Qt's PDF loses the transparency of a gradient.
    void paintShadow() {
        constexpr int layers = 16;
        const QPointF centre = m_geometry.centre() + QPointF(0, m_geometry.edge() * 0.76);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(0, 0, 0, 4));
        for (int layer = 0; layer < layers; ++layer) {
            const qreal radius = m_geometry.edge() * (0.92 - (0.02 * layer));
            m_painter.drawEllipse(centre, radius, radius * 0.38);
        }
    }

    /// The light comes from the top left.
    void paintSolid() {
        constexpr std::array light{0.12F, -0.03F, -0.12F};
        const qreal edge = m_geometry.edge();
        for (int face = 0; face < Dice::faceCount; ++face) {
            const QColor colour = shaded(rgbOf(m_scene.dice.faces().at(face).colour), light.at(face));
            m_painter.fillPath(m_geometry.shape(face), colour);
        }
        // A pale line in a dark one shows an edge between faces of any colours.
        for (const QPen& pen :
             {QPen(QColor(0, 0, 0, 35), edge * 0.03), QPen(QColor(255, 255, 255, 150), edge * 0.016)}) {
            m_painter.setPen(pen);
            for (const qreal degrees : {30, 150, 270})
                m_painter.drawLine(QLineF::fromPolar(edge * 0.95, degrees).translated(m_geometry.centre()));
        }
        m_painter.strokePath(m_geometry.outline(),
                             QPen(QColor(0x6B, 0x72, 0x80), std::max(1.0, edge * 0.008)));
    }

    /// The colour's name is on the face, for those who cannot see the colour.
    void paintWriting(const QTransform& placement, Face face, qreal nameHeight) {
        const PainterScope scope(m_painter);
        m_painter.setTransform(placement, true);
        const QColor ink = textColourOn(face.colour);
        if (isSmall()) {
            paintNumeral(m_painter, insetBy(faceRect, 12), face, ink);
            return;
        }
        paintNumeral(m_painter, squareAround({50, 43}, 60), face, ink);
        paintCentredText(m_painter, {11, 71, 78, 20}, nameOf(face.colour), nameHeight, ink, TextStyle::Plain);
    }

    void paintRoundedSquare(const QTransform& placement, qreal inset, const QPen& edge,
                            const QBrush& fill = {}) {
        const PainterScope scope(m_painter);
        m_painter.setTransform(placement, true);
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(insetBy(faceRect, inset), 10, 10);
    }

    void paintHiddenFaces() {
        for (int place = 0; const Face face : m_scene.hiddenFaces) {
            const QTransform placement = m_geometry.flat(place++);
            paintRoundedSquare(placement, 5, QPen(m_style.label, 1), rgbOf(face.colour));
            paintWriting(placement, face, 14);
        }
        const QRectF title = m_geometry.flat(0).mapRect(QRectF(0, -20, 100, 20));
        paintCentredText(m_painter, title, Text::tr("hidden faces"), title.height() * 0.75, m_style.label,
                         TextStyle::Plain);
    }

    void paintFrame(int face, const QColor& colour) {
        paintRoundedSquare(m_geometry.solid(face), 6.5, QPen(fixedColour::white, 4.4));
        paintRoundedSquare(m_geometry.solid(face), 6.5, QPen(colour, 2.6));
    }

    /// Upright on any face: turned with the top one, a cross would look like a plus sign.
    void paintVerdict(int face, const QString& icon, const QColor& colour) {
        const QPointF place = std::array{QPointF(92, 8), QPointF(0, 50), QPointF(100, 50)}.at(face);
        paintBadge(m_painter, squareAround(m_geometry.solid(face).map(place), m_geometry.edge() * 0.2), icon,
                   colour);
    }

    QPainter& m_painter;
    DieGeometry m_geometry;
    const DiceScene& m_scene;
    const SceneStyle& m_style;
};

} // namespace

void paint(QPainter& painter, const QRectF& area, const DiceScene& scene, const SceneStyle& style) {
    DiePainter(painter, area, scene, style).paint();
}

} // namespace lineup::app
