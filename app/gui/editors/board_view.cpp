#include "gui/editors/board_view.h"

#include "gui/widgets/parts.h"
#include "presentation/text.h"

#include <QKeyEvent>

#include <algorithm>

namespace lineup::app {

using Type = Grip::Type;

BoardView::BoardView(QList<Type> grips) : m_grips(std::move(grips)) {
    setObjectName("board");
    setAccessibleName(Text::tr("Board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    constexpr int glideMilliseconds = 180;
    m_glide.setDuration(glideMilliseconds);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    m_glide.setEndValue(QPointF(0, 0));
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& shift) {
        if (auto* figure = m_scene.mainFigure()) {
            const QRectF home = geometry().rect(figure->square);
            const auto placeAt = [&](QPointF at) {
                return home.translated(at * geometry().cell()).toAlignedRect();
            };
            update(placeAt(std::exchange(figure->shift, shift.toPointF())) | placeAt(shift.toPointF()));
        }
    });
    connect(this, &CellView::cursorMoved, this, [this](int cell) {
        if (isCarrying())
            emit carried(Square::fromIndex(cell));
    });
}

void BoardView::setScene(BoardScene scene) {
    const BoardScene::Figure* before = m_scene.mainFigure();
    BoardScene::Figure* now = scene.mainFigure();
    const bool samePiece = before && now && before->piece == now->piece && scene.flipped == m_scene.flipped;
    const bool glides = samePiece && !isCarrying() && isVisible() &&
                        (before->square != now->square || !before->shift.isNull());
    if (glides) {
        const QPointF way = geometry().rect(before->square).center() - geometry().rect(now->square).center();
        now->shift = before->shift + (way / geometry().cell());
    }
    m_glide.stop();
    m_scene = std::move(scene);
    if (glides) {
        const QPointF shift = m_scene.mainFigure()->shift;
        m_glide.setStartValue(shift);
        m_glide.start();
    }
    cellsChanged();
}

QPolygonF BoardView::cellShape(int cell) const {
    return geometry().rect(Square::fromIndex(cell));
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
            parts << (figure.minor ? Text::tr("one of its own pieces stands here")
                                   : Text::tr("the piece stands here"));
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

void BoardView::activate(int cell) {
    setCursorCell(cell);
    if (isCarrying())
        endCarry(true);
    else
        CellView::activate(cell);
}

bool BoardView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // Esc would otherwise leave full screen.
    if (type == QEvent::ShortcutOverride && isCarrying() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (type == QEvent::FocusOut || type == QEvent::Hide)
        cancelCarry();
    if (type == QEvent::Leave)
        pointAt(std::nullopt);
    return CellView::event(event);
}

BoardScene BoardView::shownScene() const {
    BoardScene scene = m_scene;
    if (!isCarrying())
        return scene;
    if (m_carry->grip.type != Type::Arrow)
        scene.vacated = {m_carry->from};
    for (auto& stop : scene.stops)
        stop.current = stop.square.index() == cursorCell();
    if (BoardScene::Figure* figure = scene.mainFigure(); figure && m_carry->grip.type == Type::Figure) {
        const QPointF place =
            m_carry->mouse ? m_carry->mouse->p2() : cellShape(cursorCell()).boundingRect().center();
        figure->shift = (place - geometry().rect(figure->square).center()) / geometry().cell();
    }
    return scene;
}

void BoardView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (const QRect& margin : QRegion(rect()) - geometry().board().toRect())
        painter.fillRect(margin, palette().window());
    paint(painter, rect(), shownScene(), Ink::forScreen(palette()));
    paintCursor(painter);
}

} // namespace lineup::app
