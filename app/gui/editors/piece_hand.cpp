#include "gui/editors/piece_hand.h"

#include "gui/drawing/painting.h"
#include "gui/editors/piece_tray.h"

#include <QLabel>

namespace lineup::app {

PieceHand::PieceHand(BoardView& board) : m_board(board) {
    connect(&board, &BoardView::hoveredCellChanged, this, &PieceHand::followHover);
}

PieceHand::~PieceHand() {
    delete m_dragged;
}

void PieceHand::takeDragsFrom(DragSourceView& view) const {
    view.setDraggable(true);
    connect(&view, &DragSourceView::dragStarted, this, &PieceHand::take);
    connect(&view, &DragSourceView::dragMoved, this, &PieceHand::followPointer);
    connect(&view, &DragSourceView::dragEnded, this, &PieceHand::endDrag);
    connect(&view, &DragSourceView::dragCancelled, this, &PieceHand::letGo);
}

void PieceHand::take(int item) {
    letGo();
    m_board.cancelDrag();
    m_item = item;
    emit taken();
}

void PieceHand::putDown(Square square) {
    const int item = m_item.value();
    clear();
    emit placed(item, square);
}

void PieceHand::letGo() {
    if (!m_item)
        return;
    clear();
    emit released();
}

void PieceHand::followPointer(QPointF globalPosition) {
    if (!m_item)
        return;
    showDraggedItem(globalPosition);
    const std::optional<Square> square = m_board.squareNear(m_board.mapFromGlobal(globalPosition));
    m_dragged->setVisible(!square);
    moveTo(square);
}

void PieceHand::endDrag(QPointF globalPosition) {
    const std::optional<Square> square = m_board.squareNear(m_board.mapFromGlobal(globalPosition));
    if (m_item && square)
        putDown(*square);
    else
        letGo();
}

void PieceHand::followHover() {
    // During a drag, only the view that was pressed hears of the pointer.
    if (!m_item || m_dragged)
        return;
    const std::optional<int> cell = m_board.hoveredCell();
    moveTo(cell ? std::optional(Square::fromIndex(*cell)) : std::nullopt);
}

void PieceHand::moveTo(std::optional<Square> square) {
    if (square == m_square)
        return;
    m_square = square;
    emit movedTo(square);
}

void PieceHand::showDraggedItem(QPointF globalPosition) {
    QWidget* window = m_board.window();
    if (!m_dragged) {
        const int item = m_item.value();
        const qreal ratio = window->devicePixelRatio();
        const QSize pixels = (m_board.cellShape(0).boundingRect().size() * ratio).toSize();
        const auto draw = [item](QPainter& painter, const QRectF& rect) {
            PieceTray::paintItem(painter, rect, item);
        };
        m_dragged = new QLabel(window);
        m_dragged->setObjectName("draggedPiece");
        m_dragged->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_dragged->setPixmap(cachedPixmap("dragged " + QString::number(item), pixels, ratio, draw));
        m_dragged->adjustSize();
    }
    const QPoint corner = window->mapFromGlobal(globalPosition).toPoint() - m_dragged->rect().center();
    const QSize room = window->size() - m_dragged->size();
    m_dragged->move(std::clamp(corner.x(), 0, room.width()), std::clamp(corner.y(), 0, room.height()));
}

void PieceHand::clear() {
    m_item.reset();
    m_square.reset();
    delete m_dragged;
}

} // namespace lineup::app
