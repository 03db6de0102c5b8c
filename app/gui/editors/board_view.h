#pragma once

#include "gui/drawing/scene.h"
#include "gui/widgets/cell_view.h"

namespace lineup::app {

/// Draws the marks that it is given, and reports squares by their index. It knows no chess.
class BoardView : public CellView {
    Q_OBJECT

public:
    BoardView();

    const BoardScene& scene() const { return m_scene; }
    void setScene(BoardScene scene);

    int cellCount() const override { return Square::count; }
    QPolygonF cellShape(int cell) const override;
    QString cellName(int cell) const override;
    bool isCellChecked(int cell) const override;

    QSize minimumSizeHint() const override;

signals:
    /// A right click or Backspace.
    void takeBackRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    BoardScene m_scene;
    bool m_fileTyped = false;
};

} // namespace lineup::app
