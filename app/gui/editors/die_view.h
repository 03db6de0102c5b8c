#pragma once

#include "gui/drawing/scene.h"
#include "gui/widgets/cell_view.h"
#include "gui/widgets/metrics.h"

namespace lineup::app {

/// The drawn die. Its cells are the three faces, and the cursor is the face being edited.
class DieView : public CellView {
public:
    DieView();

    /// Frames the face under the cursor from now on.
    void showChosenFace() { m_showsChoice = true; }
    const DiceScene& scene() const { return m_scene; }
    void setScene(DiceScene scene);

    int cellCount() const override { return Dice::faceCount; }
    QPolygonF cellShape(int cell) const override;
    QString cellName(int cell) const override;
    bool isCellChecked(int cell) const override { return m_showsChoice && cell == cursorCell(); }

    QSize minimumSizeHint() const override { return QSize(10, 5) * em(this); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    DiceScene m_scene;
    bool m_showsChoice = false;
};

} // namespace lineup::app
