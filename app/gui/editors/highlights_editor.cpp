#include "gui/editors/highlights_editor.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace lineup::app {
namespace {

/// How many of the squares come before this one.
int indexAmong(SquareSet squares, Square square) {
    return static_cast<int>(
        std::ranges::count_if(squares, [square](Square other) { return other < square; }));
}

int candidateNumberOf(Piece piece) {
    return static_cast<int>(std::ranges::find(Highlights::candidates, piece) -
                            Highlights::candidates.begin());
}

bool hasBlockerOn(const BoardScene& scene, Square square) {
    return std::ranges::any_of(scene.pieces, [square](const BoardScene::PieceMark& mark) {
        return mark.square == square && mark.role == BoardScene::PieceRole::Blocker;
    });
}

} // namespace

HighlightsEditor::HighlightsEditor(Access access) : Editor(access) {
    arrange(m_board, makeControls());
    connect(m_board, &BoardView::wheelTurned, this, &HighlightsEditor::stepBy);
    connect(m_board, &BoardView::dragStarted, this, &HighlightsEditor::startDrag);
    connect(m_board, &BoardView::dropped, this, &HighlightsEditor::dropMark);
    connect(m_board, &BoardView::dragCancelled, this, &HighlightsEditor::cancelMove);
    if (isEditable())
        connectEditing();
    else
        m_tray->hide();
}

QWidget* HighlightsEditor::makeControls() {
    QAction* previous = addCommand(this, "previousPlace", Text::tr("Previous place"), [this] { stepBy(-1); })
                            ->withIcon("previous")
                            ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut);
    QAction* next = addCommand(this, "nextPlace", Text::tr("Next place"), [this] { stepBy(1); })
                        ->withIcon("next")
                        ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut);
    m_place->setAlignment(Qt::AlignCenter);
    m_stepper->setLayout(row({previous, m_place, next}));
    m_stepper->layout()->setSpacing(0);
    m_makeItFit =
        buttonFor(addCommand(this, "applyNearest", Text::tr("Make it fit"), [this] { makeItFit(); }));

    // The stepper and the button share one cell, which keeps its size, so that the board stays still.
    auto* shared = new QGridLayout;
    shared->addWidget(retainingSize(m_stepper), 0, 0, Qt::AlignCenter);
    shared->addWidget(retainingSize(m_makeItFit), 0, 0, Qt::AlignCenter);
    return widgetWith(row({spacer, m_tray, shared, spacer}));
}

void HighlightsEditor::connectEditing() {
    connect(m_board, &BoardView::activated, this, &HighlightsEditor::clickCell);
    connect(m_board, &BoardView::strokeEntered, this, &HighlightsEditor::extendStroke);
    connect(m_board, &BoardView::removeRequested, this, &HighlightsEditor::removeFrom);
    connect(m_board, &BoardView::dragMoved, this, &HighlightsEditor::previewDrag);

    m_hand.takeDragsFrom(*m_tray);
    connect(m_tray, &PieceTray::activated, this, &HighlightsEditor::clickTray);
    connect(m_tray, &PieceTray::hoveredCellChanged, this, &HighlightsEditor::showCaption);
    connect(&m_hand, &PieceHand::taken, this, &HighlightsEditor::startMove);
    connect(&m_hand, &PieceHand::movedTo, this,
            [this](std::optional<Square> square) { previewMove(afterPlacing(*m_hand.item(), square)); });
    connect(&m_hand, &PieceHand::placed, this, &HighlightsEditor::placeItem);
    connect(&m_hand, &PieceHand::released, this, &HighlightsEditor::cancelMove);
}

void HighlightsEditor::takeCandidatesFrom(DragSourceView& view) {
    if (isEditable())
        m_hand.takeDragsFrom(view);
}

void HighlightsEditor::draw(const Scene& scene) {
    BoardScene marks = std::get<BoardScene>(scene);
    // The places that keep the lights stay marked while the piece is dragged over other squares.
    if (m_start && m_start->position && m_board->isDragging() && m_board->drag()->holdsPiece())
        marks.places = m_start->position->places;
    m_board->setScene(marks);
    refreshControls();
}

void HighlightsEditor::followPuzzle(const std::optional<Puzzle>&, Viewpoint& viewpoint) {
    if (!isEditable())
        viewpoint.place.reset();
    if (m_isOwnChange)
        return;
    // Undo or a paste has replaced the lights that a move started from.
    m_start.reset();
    m_hand.letGo();
    m_board->cancelDrag();
}

void HighlightsEditor::followCandidate(Viewpoint& viewpoint) {
    if (!m_isOwnChange)
        viewpoint.place.reset();
}

QString HighlightsEditor::tip() const {
    if (m_hand.item())
        return tipForTray(*m_hand.item()) + ' ' + Text::tr("Esc puts it back.");
    if (m_tray->hoveredCell())
        return tipForTray(*m_tray->hoveredCell());
    if (!m_board->isDragging())
        return {};
    if (!m_board->drag()->holdsPiece())
        return Text::tr("Slide the blocker along its line, or off the board. Esc puts it back.");
    return isEditable() ? Text::tr("Put the piece on any square. Esc puts it back.")
                        : Text::tr("Put the piece on another of its places. Esc puts it back.");
}

QString HighlightsEditor::tipForTray(int cell) const {
    if (cell != PieceTray::blockerCell)
        return Text::tr("%1: put it on a square to light its moves.")
            .arg(nameOf(Highlights::candidates.at(cell)));
    if (viewpoint().candidate)
        return Text::tr("Blocker: put it on a lit square to stop the piece there.");
    return Text::tr(
        "A blocker needs a piece to block. First put one on the board, or click one in the list.");
}

bool HighlightsEditor::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && m_hand.item() && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        if (event->type() == QEvent::KeyPress)
            m_hand.letGo();
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide)
        m_hand.letGo();
    return Editor::event(event);
}

SquareSet HighlightsEditor::lit() const {
    const auto* highlights = shown<Highlights>();
    return highlights ? highlights->lit : SquareSet();
}

std::optional<ShownPosition> HighlightsEditor::position() const {
    if (!viewpoint().candidate || viewpoint().hintOnly)
        return std::nullopt;
    return ShownPosition{.lit = lit(),
                         .piece = Highlights::candidates.at(*viewpoint().candidate),
                         .origin = placementInView({lit()}, viewpoint()).origin,
                         .places = m_board->scene().places};
}

void HighlightsEditor::refreshControls() {
    const std::optional<ShownPosition> now = position();
    const SquareSet origins = now ? prove(Highlights{now->lit}, now->piece).origins : SquareSet();
    m_stepper->setVisible(origins.size() > 1);
    m_makeItFit->setVisible(isEditable() && now && origins.empty());
    const QString count = Text::tr("%1 of %2");
    if (origins.size() > 1)
        m_place->setText(count.arg(indexAmong(origins, now->origin) + 1).arg(origins.size()));
    // The label keeps room for its longest text, so that the tray stays still.
    m_place->setMinimumWidth(
        m_place->fontMetrics().horizontalAdvance(count.arg(Square::count).arg(Square::count)) + 2);

    m_tray->setHeld(m_hand.item());
    // While something is held, a press on the board puts it down.
    if (isEditable() && !m_hand.item())
        m_board->setDraggable({DragHandle::Type::Piece, DragHandle::Type::Blocker});
    else if (!isEditable() && origins.size() > 1)
        m_board->setDraggable({DragHandle::Type::Piece});
    else
        m_board->setDraggable({});
}

void HighlightsEditor::setPlace(std::optional<Square> place) {
    Viewpoint next = viewpoint();
    next.place = place;
    setViewpoint(next);
}

void HighlightsEditor::showPiece(const ShownPosition& position) {
    const int candidate = candidateNumberOf(position.piece);
    if (candidate != viewpoint().candidate)
        emit candidateRequested(candidate);
    setPlace(position.origin);
}

void HighlightsEditor::stepBy(int places) {
    const std::optional<ShownPosition> now = position();
    if (!now || m_start)
        return;
    const SquareSet origins = prove(Highlights{now->lit}, now->piece).origins;
    if (origins.empty())
        return;
    const int index = (indexAmong(origins, now->origin) + places) % origins.size();
    setPlace(*std::ranges::next(origins.begin(), index < 0 ? index + origins.size() : index));
    announceCaption();
}

void HighlightsEditor::clickCell(int cell) {
    m_stroke.reset();
    if (m_hand.item())
        m_hand.putDown(Square::fromIndex(cell));
    else
        startStroke(Square::fromIndex(cell));
}

/// A stroke lights squares if it starts on an unlit one, and otherwise puts them out.
void HighlightsEditor::startStroke(Square square) {
    m_stroke = newGesture();
    m_strokeLights = !lit().contains(square);
    extendStroke(square);
}

void HighlightsEditor::extendStroke(Square square) {
    if (!m_stroke)
        return;
    const Highlights changed{m_strokeLights ? lit() | SquareSet{square} : lit() - SquareSet{square}};
    emit edited({changed, Text::tr("switching squares"), *m_stroke});
}

/// Puts back what is held, or else removes the square's light or its blocker.
void HighlightsEditor::removeFrom(Square square) {
    if (m_hand.item()) {
        m_hand.letGo();
    } else if (lit().contains(square)) {
        startStroke(square);
    } else if (hasBlockerOn(m_board->scene(), square)) {
        startMove();
        finishMove(m_start->position->withoutBlocker(square), Text::tr("removing a blocker"));
    }
}

void HighlightsEditor::makeItFit() {
    m_hand.letGo();
    if (!position() || !isEditable())
        return;
    const Placement nearest = placementInView({lit()}, viewpoint());
    m_board->setFocus();
    setPlace(nearest.origin);
    emit edited({Highlights{nearest.moves}, Text::tr("making it fit")});
}

/// Nothing if the drag would change nothing.
std::optional<ShownPosition> HighlightsEditor::afterDrag(const BoardDrag& drag) const {
    if (!m_start || !m_start->position)
        return std::nullopt;
    const ShownPosition& before = *m_start->position;
    if (drag.handle.type == DragHandle::Type::Blocker)
        return drag.to ? before.withBlockerMoved(drag.from, *drag.to) : before.withoutBlocker(drag.from);
    if (!drag.to)
        return std::nullopt;
    return before.withPieceOn(*drag.to);
}

/// Nothing if the item cannot go there.
std::optional<ShownPosition> HighlightsEditor::afterPlacing(int item, std::optional<Square> square) const {
    if (!m_start || !square)
        return std::nullopt;
    if (item != PieceTray::blockerCell)
        return ShownPosition::alone(Highlights::candidates.at(item), *square);
    if (!m_start->position)
        return std::nullopt;
    return m_start->position->withBlockerOn(*square);
}

void HighlightsEditor::startMove() {
    m_start = {.lit = lit(), .position = position()};
    refreshControls();
    announceCaption();
}

void HighlightsEditor::previewMove(const std::optional<ShownPosition>& result) {
    if (!m_start)
        return;
    const QScopedValueRollback own(m_isOwnChange, true);
    const std::optional<ShownPosition>& toShow = result ? result : m_start->position;
    if (toShow) {
        showPiece(*toShow);
    }
    emit dragPreviewChanged(result ? Draft{Highlights{result->lit}} : Draft());
}

void HighlightsEditor::finishMove(const std::optional<ShownPosition>& result, const QString& label) {
    if (!m_start)
        return;
    const bool changesLights = result && result->lit != m_start->lit;
    if (!result || (changesLights && !isEditable())) {
        cancelMove();
        return;
    }
    const QScopedValueRollback own(m_isOwnChange, true);
    m_start.reset();
    showPiece(*result);
    if (changesLights)
        emit edited({Highlights{result->lit}, label});
    else
        emit dragPreviewChanged({});
    announceCaption();
}

void HighlightsEditor::cancelMove() {
    previewMove(std::nullopt);
    m_start.reset();
    refreshControls();
    announceCaption();
}

void HighlightsEditor::startDrag() {
    startMove();
    if (m_board->drag()->hasLeftSquare)
        previewDrag();
}

void HighlightsEditor::previewDrag() {
    if (isEditable())
        previewMove(afterDrag(m_board->drag().value()));
}

void HighlightsEditor::dropMark(const BoardDrag& drag) {
    finishMove(afterDrag(drag),
               drag.holdsPiece() ? Text::tr("moving the piece") : Text::tr("moving a blocker"));
}

void HighlightsEditor::placeItem(int item, Square square) {
    const bool isBlocker = item == PieceTray::blockerCell;
    finishMove(afterPlacing(item, square),
               isBlocker ? Text::tr("adding a blocker") : Text::tr("putting a piece down"));
}

/// The next click or key on the board puts the item down. A second click on the item puts it back.
void HighlightsEditor::clickTray(int cell) {
    if (m_hand.item() == cell) {
        m_hand.letGo();
        return;
    }
    m_board->setFocus();
    m_hand.take(cell);
}

} // namespace lineup::app
