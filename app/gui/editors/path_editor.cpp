#include "gui/editors/path_editor.h"

#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QScopedValueRollback>

namespace lineup::app {
namespace {

std::vector<Square> pointsOf(const std::optional<Puzzle>& puzzle) {
    if (!puzzle)
        return {};
    const std::span<const Square> squares = std::get<Path>(*puzzle).squares();
    return {squares.begin(), squares.end()};
}

void setMoves(Viewpoint& viewpoint, const ShownPath& path) {
    viewpoint.step = path.step;
    viewpoint.inspected = path.inspected;
}

} // namespace

PathEditor::PathEditor(Access access)
    : Editor(access), m_stepper(new MoveStepper(isEditable() ? addCutCommand() : nullptr)) {
    arrange(m_board, retainingSize(m_stepper));
    // The stepper's keys then work on the board too.
    addActions(m_stepper->actions());
    connect(m_stepper, &MoveStepper::moveRequested, this, &PathEditor::stepTo);
    connect(m_board, &BoardView::wheelTurned, this, &PathEditor::turnWheel);
    if (isEditable())
        connectEditing();
}

QAction* PathEditor::addCutCommand() {
    const auto cut = [this] {
        m_board->cancelDrag();
        edit(shownPath().cutAfter(moveInView()), Text::tr("cutting the path"));
    };
    return addCommand(this, "cut", Text::tr("Cut here"), cut)
        ->withIcon("cut")
        ->withToolTip(Text::tr("Remove every move after this one"))
        ->enabledIf([this] { return moveInView() < moveCount(); });
}

void PathEditor::connectEditing() {
    using enum DragHandle::Type;
    m_board->setDraggable({Waypoint, Arrow, Piece, FreeSquare});
    connect(m_board, &BoardView::activated, this, &PathEditor::clickCell);
    connect(m_board, &BoardView::removeRequested, this, &PathEditor::removePointOn);
    connect(m_board, &BoardView::takeBackRequested, this, &PathEditor::takeMoveBack);
    connect(m_board, &BoardView::dragStarted, this, &PathEditor::startDrag);
    connect(m_board, &BoardView::dragMoved, this, &PathEditor::previewDrag);
    connect(m_board, &BoardView::dropped, this, &PathEditor::finishDrag);
    connect(m_board, &BoardView::dragCancelled, this, &PathEditor::cancelDrag);
    connect(m_board, &BoardView::hoveredCellChanged, this, &PathEditor::showCaption);
}

void PathEditor::inspect(int move) {
    m_stepper->pause();
    Viewpoint next = viewpoint();
    next.inspected = move;
    setViewpoint(next);
}

std::optional<int> PathEditor::evidenceInView() const {
    const Path* path = shown<Path>();
    if (!path || !viewpoint().candidate)
        return std::nullopt;
    const std::optional<PathFault> fault = faultInView(*path, viewpoint());
    return fault ? fault->move : moveInView();
}

void PathEditor::draw(const Scene& scene) {
    m_board->setScene(std::get<BoardScene>(scene));
    m_stepper->setPosition(moveInView(), moveCount());
    m_stepper->setVisible(moveCount() > 0);
    refreshCommands(this);
}

void PathEditor::followPuzzle(const std::optional<Puzzle>& before, Viewpoint& viewpoint) {
    m_stepper->pause();
    if (m_ownEdit) {
        setMoves(viewpoint, *m_ownEdit);
        return;
    }
    // Undo or a paste has replaced any path that was being dragged.
    m_beforeDrag.reset();
    m_board->cancelDrag();
    if (!isEditable()) {
        viewpoint.step.reset();
        followCandidate(viewpoint);
        return;
    }
    ShownPath old{.squares = pointsOf(before)};
    old.step = viewpoint.step.value_or(old.lastPoint());
    setMoves(viewpoint, old.changedTo(shownPath().squares));
}

void PathEditor::followCandidate(Viewpoint& viewpoint) {
    m_stepper->pause();
    viewpoint.inspected.reset();
    const Path* path = shown<Path>();
    if (!path || !viewpoint.candidate || viewpoint.hintOnly)
        return;
    if (const std::optional<PathFault> fault = faultInView(*path, viewpoint)) {
        viewpoint.inspected = fault->move;
    } else if (!isEditable()) {
        // In Practice, a piece that fits walks the path.
        viewpoint.inspected = std::max(0, moveCount() - maxMovesAsArrows);
        m_stepper->play();
    }
}

QString PathEditor::tip() const {
    if (!isEditable())
        return {};
    if (m_beforeDrag)
        return Text::tr("Let go on a square. Esc cancels.");
    const std::optional<int> cell = m_board->hoveredCell();
    if (cell && mendsFailedMove(Square::fromIndex(*cell)))
        return Text::tr("Click to make move %1 end here.").arg(evidenceInView().value());
    if (showsImpossibleMove() && !m_board->scene().dots.empty())
        return proofCaption() + ' ' + Text::tr("Click one to mend it.");
    if (viewpoint().candidate || moveCount() == 0)
        return {};
    const std::optional<DragHandle> handle = m_board->hoveredHandle();
    const bool isOverMark = handle && handle->type != DragHandle::Type::FreeSquare;
    if (!isOverMark && currentMove() < moveCount())
        return Text::tr("Click a square to add a move after point %1.").arg(currentMove());
    return handle ? tipFor(*handle) : QString();
}

QString PathEditor::tipFor(DragHandle handle) const {
    if (handle.type == DragHandle::Type::Arrow)
        return Text::tr("Drag the arrow to add a point.");
    if (handle.type != DragHandle::Type::Waypoint)
        return Text::tr("Click to add a move. A right click takes one back.");
    if (handle.number == moveCount())
        return Text::tr("Drag from here to add a move. A right click takes one back.");
    return Text::tr("Drag point %1 to move it. A right click removes it.").arg(handle.number);
}

int PathEditor::moveCount() const {
    const Path* path = shown<Path>();
    return path ? path->moveCount() : 0;
}

int PathEditor::currentMove() const {
    return std::clamp(viewpoint().step.value_or(moveCount()), 0, moveCount());
}

int PathEditor::moveInView() const {
    return std::clamp(viewpoint().inspected.value_or(currentMove()), 0, moveCount());
}

ShownPath PathEditor::shownPath() const {
    const Path* path = shown<Path>();
    if (!path)
        return {};
    ShownPath result{.squares = {path->squares().begin(), path->squares().end()}, .step = currentMove()};
    if (viewpoint().inspected)
        result.inspected = moveInView();
    if (const std::optional<PathFault> fault = faultInView(*path, viewpoint()))
        result.failedMove = fault->move;
    return result;
}

bool PathEditor::showsImpossibleMove() const {
    const Path* path = shown<Path>();
    return path && faultInView(*path, viewpoint());
}

bool PathEditor::mendsFailedMove(Square square) const {
    return m_board->scene().dots.contains(square) && showsImpossibleMove();
}

void PathEditor::stepTo(int move) {
    Viewpoint next = viewpoint();
    if (next.candidate) {
        next.inspected = move;
    } else {
        next.step = move;
        next.inspected.reset();
    }
    setViewpoint(next);
}

void PathEditor::turnWheel(int notches) {
    m_stepper->pause();
    stepTo(std::clamp(moveInView() + notches, 0, moveCount()));
}

/// Moves the view to this path's current and inspected moves. The squares do not change.
void PathEditor::lookAt(const ShownPath& path) {
    Viewpoint next = viewpoint();
    setMoves(next, path);
    setViewpoint(next);
}

void PathEditor::edit(const ShownPath& path, const QString& label) {
    const QScopedValueRollback own(m_ownEdit, &path);
    emit edited({Path::through(path.squares), label});
}

void PathEditor::clickCell(int cell) {
    const Square square = Square::fromIndex(cell);
    const ShownPath before = shownPath();
    if (mendsFailedMove(square)) {
        edit(before.withFailedMoveTo(square), Text::tr("mending a move"));
        return;
    }
    const ShownPath after = before.withMoveTo(square);
    if (after.squares == before.squares)
        lookAt(after);
    else
        edit(after, Text::tr("adding a move"));
}

/// On a square with no point, this takes the last move back.
void PathEditor::removePointOn(Square square) {
    const auto& waypoints = m_board->scene().waypoints;
    const auto waypoint = std::ranges::find(waypoints, square, &BoardScene::Waypoint::square);
    if (waypoint == waypoints.end()) {
        takeMoveBack();
        return;
    }
    ShownPath shorter = shownPath().withoutPoint(waypoint->number);
    // A point of the trace is far from the move in view, so show where it was removed.
    if (waypoint->label.isEmpty())
        shorter.inspected = waypoint->number;
    edit(shorter, Text::tr("removing a point"));
}

void PathEditor::takeMoveBack() {
    if (!shown<Path>())
        return;
    ShownPath shorter = shownPath().withoutPoint(moveCount());
    shorter.inspected.reset();
    edit(shorter, Text::tr("taking a move back"));
}

void PathEditor::startDrag() {
    m_stepper->pause();
    m_beforeDrag = shownPath();
    // A dot of the trace comes into view as it is picked up.
    const BoardDrag& drag = m_board->drag().value();
    const auto& waypoints = m_board->scene().waypoints;
    const auto waypoint = std::ranges::find(waypoints, drag.from, &BoardScene::Waypoint::square);
    if (drag.handle.type == DragHandle::Type::Waypoint && waypoint != waypoints.end() &&
        waypoint->label.isEmpty())
        m_beforeDrag->inspected = waypoint->number;
    previewDrag();
    announceCaption();
}

void PathEditor::previewDrag() {
    if (!m_beforeDrag)
        return;
    const BoardDrag& drag = m_board->drag().value();
    ShownPath preview = m_beforeDrag->afterDrag(drag);
    // Until a piece is put down, its dots show its moves from where it was picked up.
    if (drag.holdsPiece()) {
        preview.step = m_beforeDrag->step;
        preview.inspected = m_beforeDrag->inspected;
    }
    const QScopedValueRollback own(m_ownEdit, &std::as_const(preview));
    emit dragPreviewChanged({.puzzle = Path::through(preview.squares)});
}

void PathEditor::finishDrag(const BoardDrag& drag) {
    if (!m_beforeDrag)
        return;
    const ShownPath after = m_beforeDrag->afterDrag(drag);
    if (after.squares == m_beforeDrag->squares) {
        cancelDrag();
        return;
    }
    const bool isLonger = after.squares.size() > m_beforeDrag->squares.size();
    m_beforeDrag.reset();
    edit(after, isLonger ? Text::tr("adding a move") : Text::tr("moving a point"));
    // The puzzle equals the last preview, so `followPuzzle` was not called, and the view must move here.
    lookAt(after);
}

void PathEditor::cancelDrag() {
    if (!m_beforeDrag)
        return;
    const ShownPath before = *m_beforeDrag;
    m_beforeDrag.reset();
    const QScopedValueRollback own(m_ownEdit, &before);
    emit dragPreviewChanged({});
}

} // namespace lineup::app
