#include "gui/editors/board_view.h"

#include "gui/drawing/geometry.h"
#include "gui/widgets/keys.h"
#include "gui/widgets/parts.h"
#include "presentation/text.h"

#include <algorithm>

namespace lineup::app {

BoardView::BoardView() {
    setObjectName("board");
    setAccessibleName(Text::tr("Board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void BoardView::setScene(BoardScene scene) {
    m_scene = std::move(scene);
    cellsChanged();
}

QPolygonF BoardView::cellShape(int cell) const {
    return BoardGeometry(rect(), m_scene.flipped).rect(Square::fromIndex(cell));
}

QString BoardView::cellName(int cell) const {
    const Square square = Square::fromIndex(cell);
    QStringList parts{nameOf(square)};
    for (const auto& stop : m_scene.stops) {
        if (stop.square == square)
            parts << Text::tr("step %1").arg(stop.label);
    }
    for (const auto& figure : m_scene.figures) {
        if (figure.square == square)
            parts << (figure.minor ? Text::tr("a blocker stands here") : Text::tr("the piece stands here"));
    }
    const std::array<std::pair<SquareSet, QString>, 6> marks{{
        {m_scene.lit, Text::tr("lit")},
        {m_scene.dots, Text::tr("possible move")},
        {m_scene.rings, Text::tr("ringed")},
        {m_scene.faults, Text::tr("crossed")},
        {m_scene.toggles, Text::tr("to be switched")},
        {m_scene.spotlights, Text::tr("hint")},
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
           std::ranges::count(m_scene.stops, square, &BoardScene::Stop::square) > 0;
}

QSize BoardView::minimumSizeHint() const {
    return QSize(1, 1) * 8 * em(this);
}

void BoardView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paint(painter, rect(), m_scene, Ink::forScreen(palette()));
    paintCursor(painter);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_fileTyped = false;
    if (event->button() == Qt::RightButton)
        emit takeBackRequested();
    else
        CellView::mousePressEvent(event);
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
    } else if (key == Qt::Key_Backspace) {
        emit takeBackRequested();
    } else {
        CellView::keyPressEvent(event);
    }
}

} // namespace lineup::app
