#include "gui/editors/board_view.h"

#include "gui/widgets/keys.h"
#include "presentation/text.h"

#include <QKeyEvent>

#include <algorithm>

namespace lineup::app {

namespace {

using Type = DragHandle::Type;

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
}

void BoardView::setScene(BoardScene scene) {
    m_animation.stop();
    BoardScene old = std::exchange(m_scene, std::move(scene));
    const BoardScene::PieceMark* before = old.mainPiece();
    BoardScene::PieceMark* now = m_scene.mainPiece();
    const bool samePiece = before && now && before->piece == now->piece && old.flipped == m_scene.flipped;
    if (samePiece && !isDragging() && isVisible() &&
        (before->square != now->square || !before->shift.isNull())) {
        const QPointF way =
            boardGeometry().rect(before->square).center() - boardGeometry().rect(now->square).center();
        now->shift = before->shift + (way / boardGeometry().cell());
        m_animation.setStartValue(now->shift);
        m_animation.start();
    }
    cellsChanged();
}

QPolygonF BoardView::cellShape(int cell) const {
    return boardGeometry().rect(Square::fromIndex(cell));
}

QString BoardView::cellName(int cell) const {
    const Square square = Square::fromIndex(cell);
    QStringList parts{nameOf(square)};
    for (const auto& waypoint : m_scene.waypoints) {
        if (waypoint.square == square)
            parts << Text::tr("step %1").arg(waypoint.label);
    }
    const QStringList roles{Text::tr("the piece stands here"), Text::tr("one of its own pieces stands here"),
                            Text::tr("the piece is tried here")};
    for (const auto& mark : m_scene.pieces) {
        if (mark.square == square)
            parts << roles.at(qToUnderlying(mark.role));
    }
    const std::array<std::pair<SquareSet, QString>, 6> marks{{
        {m_scene.lit, Text::tr("lit")},
        {m_scene.dots, Text::tr("possible move")},
        {m_scene.places, Text::tr("another place for the piece")},
        {m_scene.faults, Text::tr("crossed")},
        {m_scene.toggles, Text::tr("to be switched")},
        {m_scene.hints, Text::tr("hint")},
    }};
    for (const auto& [squares, word] : marks) {
        if (squares.contains(square))
            parts << word;
    }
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
        endDrag(true);
    else
        CellView::activate(cell);
}

bool BoardView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // Esc would otherwise leave full screen.
    if (type == QEvent::ShortcutOverride && isDragging() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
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
        m_drag->applyTo(scene, boardGeometry(), cursorSquare());
    return scene;
}

void BoardView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paint(painter, rect(), shownScene(), SceneStyle::forScreen(palette()));
    paintCursor(painter);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_fileTyped = false;
    const QPointF point = event->position();
    const auto cell = cellAt(point);
    const auto handle = handleAt(m_draggable, point, m_scene, boardGeometry());
    if (event->button() == Qt::RightButton && m_drag) {
        cancelDrag();
    } else if (event->button() == Qt::RightButton) {
        m_rightPressed = cell;
    } else if (event->button() == Qt::LeftButton && handle && cell && !m_drag) {
        moveCursorByMouse(*cell);
        m_drag = {*handle, Square::fromIndex(*cell), QLineF(point, point)};
    } else {
        CellView::mousePressEvent(event);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const auto cell = cellAt(event->position());
    if (cell != m_rightPressed)
        m_rightPressed.reset();
    if (!m_drag || !m_drag->mouse) {
        CellView::mouseMoveEvent(event);
        setHoveredHandle(event->buttons()
                             ? std::nullopt
                             : handleAt(m_draggable, event->position(), m_scene, boardGeometry()));
        return;
    }
    m_drag->mouse->setP2(event->position());
    m_drag->hasLeftSquare = m_drag->hasLeftSquare || cell != m_drag->from.index();
    if (!isDragging() && m_drag->hasMovedAway())
        startDrag();
    if (isDragging() && cell)
        setCursorCell(*cell);
    // Only the piece follows the pointer within a square.
    if (m_drag && m_drag->holdsPiece())
        update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    // A drag with the right button, which draws an arrow on chess sites, is no click.
    const auto cell = cellAt(event->position());
    if (event->button() == Qt::RightButton && std::exchange(m_rightPressed, std::nullopt) == cell && cell &&
        !m_drag)
        emit removeRequested(Square::fromIndex(*cell));
    if (event->button() != Qt::LeftButton || !m_drag || !m_drag->mouse)
        return;
    const BoardDrag drag = *m_drag;
    endDrag(true);
    if (drag.isClick())
        activate(drag.from.index());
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
    const bool afterFile = std::exchange(m_fileTyped, false);
    const Square cursor = cursorSquare();
    if (const auto onFile = Square::at(key - Qt::Key_A, cursor.rank())) {
        moveCursorByKey(onFile->index());
        m_fileTyped = true;
    } else if (const auto onRank = Square::at(cursor.file(), key - Qt::Key_1)) {
        moveCursorByKey(onRank->index());
        if (afterFile)
            activate(onRank->index());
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
        emit removeRequested(std::nullopt);
    } else if (key == Qt::Key_Delete && isCellChecked(cursorCell())) {
        emit removeRequested(cursorSquare());
    } else if ((key == Qt::Key_M || key == Qt::Key_I) && handle && handle->type != Type::FreeSquare) {
        moveCursorByKey(cursorCell());
        m_drag = {*handle, cursorSquare()};
        startDrag();
    } else {
        return false;
    }
    return true;
}

void BoardView::startDrag() {
    m_drag->active = true;
    setCursor(Qt::ClosedHandCursor);
    emit dragStarted();
}

void BoardView::endDrag(bool dropped) {
    if (!m_drag)
        return;
    // The piece then slides to its square from where the mouse let it go.
    if (m_drag->holdsPiece() && m_drag->mouse && m_scene.mainPiece())
        m_scene.mainPiece()->shift = shownScene().mainPiece()->shift;
    if (const BoardDrag drag = *std::exchange(m_drag, std::nullopt); drag.active)
        emit dragEnded(dropped, drag);
    setHoveredHandle(std::nullopt);
    update();
}

void BoardView::setHoveredHandle(std::optional<DragHandle> handle) {
    if (!isDragging())
        setCursor(handle && handle->type != Type::FreeSquare ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hoveredHandle, handle) != handle)
        emit hoveredCellChanged();
}

} // namespace lineup::app
