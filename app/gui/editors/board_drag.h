#pragma once

#include "gui/editors/drag_handle.h"

#include <QObject>

namespace lineup::app {

/// The drag of one mark from square to square, by the mouse or by the keys.
///
///     idle --press--> pressed --moveMouse--> active --end--> idle
///     idle --pickUp------------------------> active
class BoardDrag : public QObject {
    Q_OBJECT

public:
    bool isIdle() const { return !m_state; }
    bool isActive() const { return m_state && m_state->active; }
    bool usesMouse() const { return m_state && m_state->mouse; }
    bool holdsPiece() const { return isActive() && m_state->handle.type == DragHandle::Type::Piece; }
    /// The square that the mark was pressed on, if letting go now is a click on that square.
    std::optional<Square> clickedSquare() const;

    /// The mouse button went down on a mark. It becomes a drag once the mouse has moved far enough.
    void press(DragHandle handle, Square square, QPointF point);
    void moveMouse(QPointF point, std::optional<Square> square);
    /// Starts a drag by the keys.
    void pickUp(DragHandle handle, Square square);
    void end(bool dropped);

    /// Moves the dragged piece to the pointer, and marks the square that the drag started on.
    void applyTo(BoardScene& scene, const BoardGeometry& geometry, Square cursor) const;

signals:
    void started(lineup::app::DragHandle handle);
    void ended(bool dropped);

private:
    struct State {
        DragHandle handle;
        Square from;
        std::optional<QLineF> mouse{}; ///< From the press to the pointer.
        bool active = false;
        bool hasLeftSquare = false;
    };

    void activate();

    std::optional<State> m_state;
};

} // namespace lineup::app
