// How the mouse and the keys pick squares and carry marks. The rest of BoardView is in board_view.cpp.
#include "gui/editors/board_view.h"
#include "gui/widgets/keys.h"

#include <QApplication>

namespace lineup::app {

using Type = Grip::Type;

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_fileTyped = false;
    const QPointF place = event->position();
    const auto cell = cellAt(place);
    const auto grip = gripAt(m_grips, place, m_scene, geometry());
    if (event->button() == Qt::RightButton && m_carry) {
        cancelCarry();
    } else if (event->button() == Qt::RightButton) {
        const auto stop = gripAt({Type::Stop}, place, m_scene, geometry());
        emit removeRequested(stop ? std::optional(stop->number) : std::nullopt);
    } else if (event->button() == Qt::LeftButton && grip && cell && !m_carry) {
        takeMouseTo(*cell);
        m_carry = {*grip, Square::fromIndex(*cell), QLineF(place, place)};
    } else {
        CellView::mousePressEvent(event);
    }
}

/// One click on a figure only touches it, so that the next can say where it goes. A double click picks its
/// square.
void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto grip = gripAt(m_grips, event->position(), m_scene, geometry());
    if (event->button() == Qt::LeftButton && grip == Grip{Type::Figure})
        CellView::mousePressEvent(event);
    else
        mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const auto cell = cellAt(event->position());
    if (!m_carry || !m_carry->mouse) {
        CellView::mouseMoveEvent(event);
        pointAt(event->buttons() ? std::nullopt : gripAt(m_grips, event->position(), m_scene, geometry()));
        return;
    }
    m_carry->mouse->setP2(event->position());
    // A hand that shakes on a point's own square still clicks.
    const bool leaves = m_carry->grip.type == Type::Stop
                            ? cell != m_carry->from.index()
                            : m_carry->mouse->length() >= QApplication::startDragDistance();
    if (!isCarrying() && leaves)
        lift();
    if (isCarrying() && cell)
        setCursorCell(*cell);
    // Only a figure follows the pointer within a square.
    if (m_carry && m_carry->grip.type == Type::Figure)
        update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_carry || !m_carry->mouse)
        return;
    const Carry carry = *m_carry;
    endCarry(true);
    if (!carry.lifted && carry.grip.type != Type::Figure)
        activate(carry.from.index());
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift)
        return;
    const int key = isPlainKey(*event) ? latinKey(*event) : 0;
    const bool afterFile = std::exchange(m_fileTyped, false);
    const Square cursor = Square::fromIndex(cursorCell());
    if (const auto onFile = Square::at(key - Qt::Key_A, cursor.rank())) {
        steerTo(onFile->index());
        m_fileTyped = true;
    } else if (const auto onRank = Square::at(cursor.file(), key - Qt::Key_1)) {
        steerTo(onRank->index());
        if (afterFile)
            activate(onRank->index());
    } else if (!takeGripKey(key)) {
        CellView::keyPressEvent(event);
    }
    pointAt(gripOnCursor(m_grips));
}

std::optional<Grip> BoardView::gripOnCursor(const QList<Type>& types) const {
    const auto grip = gripAt(types, cellShape(cursorCell()).boundingRect().center(), m_scene, geometry());
    return grip && m_grips.contains(grip->type) ? grip : std::nullopt;
}

bool BoardView::takeGripKey(int key) {
    if (m_carry) {
        if (key == Qt::Key_Escape)
            cancelCarry();
        return key == Qt::Key_Escape;
    }
    const auto grip = gripOnCursor(key == Qt::Key_I ? QList{Type::Arrow} : m_grips);
    if (key == Qt::Key_Backspace) {
        emit removeRequested(std::nullopt);
    } else if (key == Qt::Key_Delete && grip && grip->type == Type::Stop) {
        emit removeRequested(grip->number);
    } else if ((key == Qt::Key_M || key == Qt::Key_I) && grip) {
        steerTo(cursorCell());
        m_carry = {*grip, Square::fromIndex(cursorCell())};
        lift();
    } else {
        return false;
    }
    return true;
}

void BoardView::lift() {
    m_carry->lifted = true;
    setCursor(Qt::ClosedHandCursor);
    emit lifted(m_carry->grip);
}

void BoardView::endCarry(bool dropped) {
    if (!m_carry)
        return;
    const bool wasLifted = isCarrying();
    // A figure that is let go glides on from where the hand left it.
    if (auto* figure = m_scene.mainFigure();
        figure && wasLifted && m_carry->grip.type == Type::Figure && m_carry->mouse)
        figure->shift = (m_carry->mouse->p2() - geometry().rect(figure->square).center()) / geometry().cell();
    m_carry.reset();
    if (wasLifted)
        emit released(dropped);
    pointAt(std::nullopt);
    update();
}

void BoardView::pointAt(std::optional<Grip> grip) {
    const auto cell = pointedCell();
    const bool onRing = cell && m_scene.rings.contains(Square::fromIndex(*cell));
    const Qt::CursorShape plain = onRing ? Qt::PointingHandCursor : Qt::ArrowCursor;
    if (!isCarrying())
        setCursor(grip ? Qt::OpenHandCursor : plain);
    if (std::exchange(m_pointedGrip, grip) != grip)
        emit pointedCellChanged();
}

} // namespace lineup::app
