#pragma once

#include "gui/widgets/cell_view.h"

namespace lineup::app {

/// A view whose cells can be dragged out of it. A press that ends on its own cell is a click.
///
/// The view keeps the mouse and only reports where it is. Unlike with `QDrag`, the target can then redraw at
/// every move, and no other program can take the drop.
class DragSourceView : public CellView {
    Q_OBJECT

public:
    /// While this is off, the view is an ordinary `CellView`.
    void setDraggable(bool isDraggable) { m_isDraggable = isDraggable; }

signals:
    void dragStarted(int cell);
    void dragMoved(QPointF globalPosition);
    void dragEnded(QPointF globalPosition);
    void dragCancelled();

protected:
    /// Esc cancels a drag.
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Press {
        int cell = 0;
        QPointF position;
        bool isDrag = false;
    };

    bool m_isDraggable = false;
    std::optional<Press> m_press;
};

} // namespace lineup::app
