#pragma once

#include "gui/editors/board_view.h"

#include <QPointer>

class QLabel;

namespace lineup::app {

class DragSourceView;

/// What the user has taken from the tray or the lineup, until it is put on the board or let go. An item is a
/// cell of `PieceTray`. It can be dragged there, or taken with one click or key and put down with another.
class PieceHand : public QObject {
    Q_OBJECT

public:
    explicit PieceHand(BoardView& board);
    ~PieceHand() override;

    std::optional<int> item() const { return m_item; }

    void takeDragsFrom(DragSourceView& view) const;
    void take(int item);
    void putDown(Square square);
    void letGo();

signals:
    void taken();
    /// The item is over this square, or is off the board.
    void movedTo(std::optional<lineup::Square> square);
    /// For these two, the hand is already empty.
    void placed(int item, lineup::Square square);
    void released();

private:
    void followPointer(QPointF globalPosition);
    void endDrag(QPointF globalPosition);
    void followHover();
    void moveTo(std::optional<Square> square);
    void showDraggedItem(QPointF globalPosition);
    void clear();

    BoardView& m_board;
    std::optional<int> m_item;
    std::optional<Square> m_square;
    QPointer<QLabel> m_dragged; ///< The item's picture, which follows the pointer until it is over the board.
};

} // namespace lineup::app
