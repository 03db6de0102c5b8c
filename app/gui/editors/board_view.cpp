#include "gui/editors/board_view.h"

#include "gui/widgets/keys.h"
#include "presentation/text.h"

#include <QKeyEvent>

#include <algorithm>

namespace lineup::app {

namespace {

using Type = DragHandle::Type;

QString spokenRole(BoardScene::PieceRole role) {
    return role == BoardScene::PieceRole::Main ? Text::tr("the piece stands here")
                                               : Text::tr("one of its own pieces stands here");
}

} // namespace

BoardView::BoardView() {
    setObjectName("board");
    setAccessibleName(Text::tr("Board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::PreventContextMenu);
    constexpr int slideMilliseconds = 180;
    m_animation.setDuration(slideMilliseconds);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    m_animation.setEndValue(QPointF(0, 0));
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& shift) {
        if (BoardScene::PieceMark* piece = m_scene.mainPiece())
            piece->shift = shift.toPointF();
        update();
    });
    connect(this, &CellView::cursorMoved, this, &BoardView::followKeys);
}

void BoardView::setScene(BoardScene scene) {
    m_animation.stop();
    BoardScene old = std::exchange(m_scene, std::move(scene));
    const bool maySlide = isVisible() && !isDragging() && old.flipped == m_scene.flipped;
    if (maySlide && old.mainPiece())
        slidePieceFrom(*old.mainPiece());
    cellsChanged();
}

/// If the scene has the same piece in another place, slides it there from where it was.
void BoardView::slidePieceFrom(const BoardScene::PieceMark& before) {
    BoardScene::PieceMark* now = m_scene.mainPiece();
    if (!now || now->piece != before.piece)
        return;
    const BoardGeometry geometry = boardGeometry();
    const QPointF way = geometry.rect(before.square).center() - geometry.rect(now->square).center();
    now->shift = before.shift + (way / geometry.cell());
    if (now->shift.isNull())
        return;
    m_animation.setStartValue(now->shift);
    m_animation.start();
}

QPolygonF BoardView::cellShape(int cell) const {
    return boardGeometry().rect(Square::fromIndex(cell));
}

QString BoardView::cellName(int cell) const {
    const Square square = Square::fromIndex(cell);
    QStringList parts{nameOf(square)};
    for (const auto& waypoint : m_scene.waypoints) {
        if (waypoint.square == square)
            parts << (waypoint.label.isEmpty() ? Text::tr("on the path")
                                               : Text::tr("step %1").arg(waypoint.label));
    }
    for (const auto& mark : m_scene.pieces) {
        if (mark.square == square)
            parts << spokenRole(mark.role);
    }
    const auto sayIfAmong = [&](SquareSet squares, const QString& words) {
        if (squares.contains(square))
            parts << words;
    };
    sayIfAmong(m_scene.lit, Text::tr("lit"));
    sayIfAmong(m_scene.dots, Text::tr("possible move"));
    sayIfAmong(m_scene.places, Text::tr("another place for the piece"));
    sayIfAmong(m_scene.faults, Text::tr("crossed"));
    sayIfAmong(m_scene.missing, Text::tr("would be lit too"));
    sayIfAmong(m_scene.hints, Text::tr("hint"));
    return parts.join(", ");
}

bool BoardView::isCellChecked(int cell) const {
    const Square square = Square::fromIndex(cell);
    return m_scene.lit.contains(square) ||
           std::ranges::count(m_scene.waypoints, square, &BoardScene::Waypoint::square) > 0;
}

void BoardView::activate(int cell) {
    setCursorCell(cell);
    if (isDragging())
        drop();
    else
        CellView::activate(cell);
}

bool BoardView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // Esc would otherwise leave full screen.
    if (type == QEvent::ShortcutOverride && isDragging() && isEscape(*event)) {
        event->accept();
        return true;
    }
    if (type == QEvent::FocusOut || type == QEvent::Hide)
        cancelDrag();
    if (type == QEvent::Leave)
        setHoveredHandle(std::nullopt);
    return CellView::event(event);
}

BoardScene BoardView::shownScene() const {
    BoardScene scene = m_scene;
    if (isDragging())
        m_drag->applyTo(scene, boardGeometry());
    return scene;
}

void BoardView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paint(painter, rect(), shownScene(), SceneStyle::forScreen(palette()), &m_traceCache);
    paintCursor(painter);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_typing.reset();
    m_stroke.reset();
    const QPointF point = event->position();
    const std::optional<int> cell = cellAt(point);
    if (event->button() == Qt::RightButton) {
        m_rightPressed = m_drag ? std::nullopt : cell;
        cancelDrag();
        return;
    }
    // A drag by the keys ends where the mouse is pressed.
    if (event->button() != Qt::LeftButton || !cell || m_drag) {
        CellView::mousePressEvent(event);
        return;
    }
    const Square square = Square::fromIndex(*cell);
    moveCursorByMouse(*cell);
    if (const std::optional<DragHandle> handle = handleAt(m_draggable, point, m_scene, boardGeometry())) {
        m_drag = {.handle = *handle, .from = square, .mouse = QLineF(point, point)};
    } else {
        m_stroke.emplace(point, square);
        activate(*cell);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (cellAt(point) != m_rightPressed)
        m_rightPressed.reset();
    if (m_drag && m_drag->mouse) {
        followMouse(point);
    } else if (m_stroke && event->buttons().testFlag(Qt::LeftButton)) {
        for (const Square square : m_stroke->extendTo(point, boardGeometry())) {
            setCursorCell(square.index());
            emit strokeEntered(square);
        }
    } else {
        CellView::mouseMoveEvent(event);
        setHoveredHandle(handleAt(m_draggable, point, m_scene, boardGeometry()));
    }
}

void BoardView::followMouse(QPointF pointer) {
    const std::optional<Square> before = m_drag->to;
    m_drag->followMouse(pointer, boardGeometry());
    if (m_drag->to)
        setCursorCell(m_drag->to->index());
    // Only the piece follows the pointer within a square.
    if (m_drag->holdsPiece())
        update();
    if (!m_drag->active && m_drag->hasMovedAway(boardGeometry()))
        startDrag();
    else if (m_drag->active && m_drag->to != before)
        emit dragMoved();
}

void BoardView::followKeys() {
    if (!m_drag || m_drag->mouse)
        return;
    m_drag->to = cursorSquare();
    emit dragMoved();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        releaseRightButton(event->position());
    m_stroke.reset();
    if (event->button() != Qt::LeftButton || !m_drag || !m_drag->mouse)
        return;
    const BoardDrag drag = *m_drag;
    drop();
    if (drag.isClick())
        activate(drag.from.index());
}

/// A drag with the right button, which draws an arrow on chess sites, is no click.
void BoardView::releaseRightButton(QPointF place) {
    const std::optional<int> cell = cellAt(place);
    const bool isClick = cell && cell == m_rightPressed && !m_drag;
    m_rightPressed.reset();
    if (isClick)
        emit removeRequested(Square::fromIndex(*cell));
}

void BoardView::wheelEvent(QWheelEvent* event) {
    m_wheelAngle -= event->angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0 && !m_drag)
        emit wheelTurned(notches);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift)
        return;
    const int key = isPlainKey(*event) ? latinKey(*event) : 0;
    if (const std::optional<SquareTyping::Step> step = m_typing.press(key, cursorSquare())) {
        moveCursorByKey(step->cursor.index());
        if (step->picks)
            activate(step->cursor.index());
    } else if (!handleEditingKey(key)) {
        CellView::keyPressEvent(event);
    }
    setHoveredHandle(handleOnCursor(m_draggable));
}

std::optional<DragHandle> BoardView::handleOnCursor(const QList<Type>& types) const {
    const auto handle =
        handleAt(types, cellShape(cursorCell()).boundingRect().center(), m_scene, boardGeometry());
    return handle && m_draggable.contains(handle->type) ? handle : std::nullopt;
}

/// M picks up a mark, I picks up an arrow, Esc puts it back, and Delete and Backspace remove one.
bool BoardView::handleEditingKey(int key) {
    if (m_drag) {
        if (key == Qt::Key_Escape)
            cancelDrag();
        return key == Qt::Key_Escape;
    }
    const auto handle = handleOnCursor(key == Qt::Key_I ? QList{Type::Arrow} : m_draggable);
    if (key == Qt::Key_Backspace) {
        emit takeBackRequested();
    } else if (key == Qt::Key_Delete &&
               (isCellChecked(cursorCell()) || handle == DragHandle{Type::Blocker})) {
        emit removeRequested(cursorSquare());
    } else if ((key == Qt::Key_M || key == Qt::Key_I) && handle && handle->type != Type::FreeSquare) {
        moveCursorByKey(cursorCell());
        m_drag = {.handle = *handle, .from = cursorSquare()};
        startDrag();
    } else {
        return false;
    }
    return true;
}

void BoardView::startDrag() {
    m_drag->active = true;
    update();
    setCursor(Qt::ClosedHandCursor);
    emit dragStarted();
}

void BoardView::drop() {
    const BoardDrag drag = takeDrag();
    if (drag.active)
        emit dropped(drag);
}

void BoardView::cancelDrag() {
    if (!m_drag)
        return;
    const BoardDrag drag = takeDrag();
    if (drag.active)
        emit dragCancelled();
}

BoardDrag BoardView::takeDrag() {
    const BoardDrag drag = m_drag.value();
    BoardScene lastFrame = shownScene();
    m_drag.reset();
    // The piece slides to its square from where the mouse let it go.
    if (drag.holdsPiece() && drag.mouse && lastFrame.mainPiece())
        slidePieceFrom(*lastFrame.mainPiece());
    setHoveredHandle(std::nullopt);
    update();
    return drag;
}

void BoardView::setHoveredHandle(std::optional<DragHandle> handle) {
    if (!isDragging())
        setCursor(handle && handle->type != Type::FreeSquare ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (m_hoveredHandle == handle)
        return;
    m_hoveredHandle = handle;
    emit hoveredCellChanged();
}

} // namespace lineup::app
