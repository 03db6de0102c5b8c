#pragma once

#include "gui/drawing/trace_painter.h"
#include "gui/editors/board_drag.h"
#include "gui/editors/square_typing.h"
#include "gui/editors/stroke.h"
#include "gui/widgets/cell_view.h"
#include "gui/widgets/metrics.h"

#include <QVariantAnimation>

namespace lineup::app {

/// Draws the marks that it is given, and reports clicks, keys and drags. A cell is a square's index. The
/// view knows no rules of chess.
class BoardView : public CellView {
    Q_OBJECT

public:
    BoardView();

    void setDraggable(const QList<DragHandle::Type>& types) { m_draggable = types; }
    const BoardScene& scene() const { return m_scene; }
    void setScene(BoardScene scene);
    /// The scene as it is painted, with the drag in progress.
    BoardScene shownScene() const;

    Square cursorSquare() const { return Square::fromIndex(cursorCell()); }
    std::optional<Square> squareNear(QPointF point) const { return boardGeometry().squareNear(point); }
    const std::optional<BoardDrag>& drag() const { return m_drag; }
    bool isDragging() const { return m_drag && m_drag->active; }
    void cancelDrag();
    /// The mark under the mouse, or on the keyboard cursor's square.
    std::optional<DragHandle> hoveredHandle() const { return m_hoveredHandle; }

    int cellCount() const override { return Square::count; }
    QPolygonF cellShape(int cell) const override;
    QString cellName(int cell) const override;
    bool isCellChecked(int cell) const override;
    void activate(int cell) override;

    QSize minimumSizeHint() const override { return QSize(1, 1) * 8 * em(this); }

signals:
    /// A right click or Delete on a square.
    void removeRequested(lineup::Square square);
    /// Backspace.
    void takeBackRequested();
    /// The wheel has turned, by this many notches towards the user.
    void wheelTurned(int notches);
    /// The mouse has entered the square with the button still down, and is dragging no mark.
    void strokeEntered(lineup::Square square);
    void dragStarted();
    /// The dragged mark is over another square, or has left the board.
    void dragMoved();
    void dropped(const lineup::app::BoardDrag& drag);
    void dragCancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    BoardGeometry boardGeometry() const { return {rect(), m_scene.flipped}; }
    std::optional<DragHandle> handleOnCursor(const QList<DragHandle::Type>& types) const;
    bool handleEditingKey(int key);
    void followMouse(QPointF pointer);
    void followKeys();
    void startDrag();
    void drop();
    /// Ends the drag in progress, and returns it.
    BoardDrag takeDrag();
    void slidePieceFrom(const BoardScene::PieceMark& before);
    void releaseRightButton(QPointF place);
    void setHoveredHandle(std::optional<DragHandle> handle);

    QList<DragHandle::Type> m_draggable;
    BoardScene m_scene;
    std::optional<BoardDrag> m_drag;
    std::optional<DragHandle> m_hoveredHandle;
    std::optional<int> m_rightPressed; ///< The cell under the right button, until the mouse leaves it.
    int m_wheelAngle = 0;          ///< What is left over from whole notches. A touchpad sends small angles.
    QVariantAnimation m_animation; ///< Slides the piece from its last square to its new one.
    SquareTyping m_typing;
    std::optional<Stroke> m_stroke;
    TraceCache m_traceCache;
};

} // namespace lineup::app
