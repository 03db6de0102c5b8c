#include "gui/editors/die_view.h"

#include "gui/drawing/geometry.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

#include <algorithm>

namespace lineup::app {

DieView::DieView() {
    setObjectName("die");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DieView::setScene(DiceScene scene) {
    m_scene = std::move(scene);
    QStringList hidden;
    for (const Face face : m_scene.hiddenFaces)
        hidden << nameOf(face);
    setAccessibleName(hidden.isEmpty()
                          ? Text::tr("Die")
                          : Text::tr("Die, whose hidden faces could be: %1").arg(hidden.join("; ")));
    cellsChanged();
}

QPolygonF DieView::cellShape(int cell) const {
    return DieGeometry(rect(), m_scene).shape(cell).toFillPolygon();
}

QString DieView::cellName(int cell) const {
    QString name = nameOfFace(cell) + ": " + nameOf(m_scene.dice.faces().at(cell));
    if (!m_scene.verdicts.empty())
        name += ", " + (m_scene.verdicts.at(cell) ? Text::tr("ticked") : Text::tr("crossed"));
    return name;
}

void DieView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    DiceScene scene = m_scene;
    if (m_showsChoice)
        scene.chosen = cursorCell();
    paint(painter, rect(), scene, SceneStyle::forScreen(palette()));
    paintCursor(painter);
}

} // namespace lineup::app
