#include "gui/editors/highlights_editor.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/keys.h"
#include "gui/widgets/layouts.h"
#include "presentation/chess_words.h"
#include "presentation/text.h"

#include <QScopedValueRollback>

namespace lineup::app {
namespace {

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
    connect(m_board, &BoardView::wheelTurned, m_stepper, &PlaceStepper::stepBy);
    connect(m_stepper, &PlaceStepper::placeRequested, this, &HighlightsEditor::stepTo);
    connect(m_board, &BoardView::dragStarted, this, &HighlightsEditor::startDrag);
    connect(m_board, &BoardView::dropped, this, &HighlightsEditor::dropMark);
    connect(m_board, &BoardView::dragCancelled, this, &HighlightsEditor::cancelMove);
    if (isEditable())
        connectEditing();
    else
        m_tray->hide();
}

QWidget* HighlightsEditor::makeControls() {
    // The stepper's keys then work on the board too.
    addActions(m_stepper->actions());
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
    if (m_isOwnChange)
        return;
    viewpoint.place.reset();
    // A blocker that is in hand now goes with the newly selected piece.
    if (m_start)
        m_start->position = position();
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
    return isEditable()
               ? Text::tr("Put the piece on a square to light all its moves from there. Esc puts it back.")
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
    if (m_hand.item() && isEscape(*event)) {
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
    m_stepper->setPlaces(origins, now ? now->origin : Square());
    m_makeItFit->setVisible(isEditable() && now && origins.empty());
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

/// Selects the position's piece and stands it on its origin. With no position, selects nobody.
void HighlightsEditor::showPiece(const std::optional<ShownPosition>& position) {
    const std::optional<int> candidate =
        position ? std::optional(candidateNumberOf(position->piece)) : std::nullopt;
    if (candidate != viewpoint().candidate)
        emit candidateRequested(candidate);
    if (position)
        setPlace(position->origin);
}

void HighlightsEditor::stepTo(Square place) {
    if (m_start)
        return;
    setPlace(place);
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
    m_board->cancelDrag();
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
    const std::optional<ShownPosition> toShow = result ? result : m_start->position;
    const bool changesLights = result && result->lit != m_start->lit;
    showPiece(toShow);
    emit dragPreviewChanged(changesLights ? Draft{.puzzle = Highlights{result->lit}} : Draft());
    showPiece(toShow); // If answers are hidden, the change has hidden the piece again.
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
    showPiece(result);
    if (changesLights)
        emit edited({Highlights{result->lit}, label});
    else
        emit dragPreviewChanged({});
    showPiece(result); // If answers are hidden, the change has hidden the piece again.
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
    const std::optional<ShownPosition> result = afterPlacing(item, square);
    if (item != PieceTray::blockerCell) {
        finishMove(result, Text::tr("putting a piece down"));
        return;
    }
    const bool blocksNothing = !result || result == m_start->position;
    finishMove(result, Text::tr("adding a blocker"));
    // The blocker then stays in hand, and the caption says where it can go.
    if (blocksNothing)
        clickTray(item);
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
