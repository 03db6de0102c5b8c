#include "gui/editors/path_editor.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QScopedValueRollback>

namespace lineup::app {

PathEditor::PathEditor(Access access)
    : Editor(access), m_stepper(new MoveStepper(isEditable() ? addCutCommand() : nullptr)) {
    arrange(m_board, retainingSize(m_stepper));
    // The stepper's keys then work on the board too.
    addActions(m_stepper->actions());
    connect(m_stepper, &MoveStepper::moveRequested, this, &PathEditor::setStep);
    connect(m_board, &BoardView::wheelTurned, this, &PathEditor::turnWheel);
    if (isEditable())
        connectEditing();
}

QAction* PathEditor::addCutCommand() {
    const auto cut = [this] { edit(shownPath().cutAtStep(), Text::tr("cutting the path")); };
    return addCommand(this, "cut", Text::tr("Cut here"), cut)
        ->withIcon("cut")
        ->withToolTip(Text::tr("Remove every move after this one"))
        ->enabledIf([this] { return step() < moveCount(); });
}

void PathEditor::connectEditing() {
    using enum DragHandle::Type;
    m_board->setDraggable({Waypoint, Arrow, Piece, FreeSquare});
    connect(m_board, &BoardView::activated, this, &PathEditor::clickCell);
    connect(m_board, &BoardView::removeRequested, this, &PathEditor::removePointOn);
    connect(m_board, &BoardView::takeBackRequested, this, &PathEditor::takeMoveBack);
    connect(m_board, &BoardView::dragStarted, this, &PathEditor::startDrag);
    connect(m_board, &BoardView::cursorMoved, this, &PathEditor::previewDrag);
    connect(m_board, &BoardView::dropped, this, &PathEditor::finishDrag);
    connect(m_board, &BoardView::dragCancelled, this, &PathEditor::cancelDrag);
    connect(m_board, &BoardView::hoveredCellChanged, this, &PathEditor::showCaption);
}

void PathEditor::draw(const Scene& scene) {
    m_board->setScene(std::get<BoardScene>(scene));
    m_stepper->setPosition(step(), moveCount());
    m_stepper->setVisible(moveCount() > 0);
    refreshCommands(this);
}

std::optional<int> PathEditor::stepAfter(Change change) {
    m_stepper->pause();
    if (m_nextStep)
        return m_nextStep;

    // In Practice, a piece that fits walks the path.
    const bool showsFit = viewpoint().candidate && !viewpoint().hintOnly && !failedMove();
    if (showsFit && !isEditable()) {
        m_stepper->play();
        return std::max(0, moveCount() - maxMovesDrawnWhole);
    }
    if (change == Change::Puzzle) {
        // Undo or a paste has replaced any path that was being dragged.
        m_beforeDrag.reset();
        m_board->cancelDrag();
        return std::nullopt;
    }
    const bool mayBeOutOfView = moveCount() > maxMovesDrawnWhole;
    return mayBeOutOfView && failedMove() ? failedMove() : viewpoint().step;
}

QString PathEditor::tip() const {
    if (m_beforeDrag)
        return Text::tr("Let go on a square. Esc cancels.");
    const std::optional<int> cell = m_board->hoveredCell();
    const std::optional<DragHandle> handle = m_board->hoveredHandle();
    if (!handle)
        return {};
    if (cell && mendsFailedMove(Square::fromIndex(*cell)))
        return Text::tr("Click to make move %1 end here.").arg(failedMove().value());
    if (viewpoint().candidate || moveCount() == 0)
        return {};

    switch (handle->type) {
    case DragHandle::Type::Waypoint:
        return handle->number == moveCount()
                   ? Text::tr("Drag from here to add a move. A right click takes one back.")
                   : Text::tr("Drag the point to move it. A right click removes it.");
    case DragHandle::Type::Arrow: return Text::tr("Drag the arrow to add a point.");
    case DragHandle::Type::Piece:
    case DragHandle::Type::FreeSquare: break;
    }
    return Text::tr("Click to add a move. A right click takes one back.");
}

int PathEditor::moveCount() const {
    const Path* path = shown<Path>();
    return path ? path->moveCount() : 0;
}

int PathEditor::step() const {
    return std::clamp(viewpoint().step.value_or(moveCount()), 0, moveCount());
}

std::optional<int> PathEditor::failedMove() const {
    const Path* path = shown<Path>();
    const std::optional<int> candidate = viewpoint().candidate;
    if (!path || !candidate)
        return std::nullopt;
    const std::optional<PathFault> fault = prove(*path, Path::candidates.at(*candidate)).fault;
    return fault ? std::optional(fault->move) : std::nullopt;
}

ShownPath PathEditor::shownPath() const {
    const Path* path = shown<Path>();
    if (!path)
        return {};
    const std::span<const Square> squares = path->squares();
    return {.squares = {squares.begin(), squares.end()}, .step = step(), .failedMove = failedMove()};
}

bool PathEditor::mendsFailedMove(Square square) const {
    return m_board->scene().dots.contains(square) && failedMove();
}

void PathEditor::edit(const ShownPath& path, const QString& label) {
    const QScopedValueRollback next(m_nextStep, std::optional(path.step));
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
        setStep(after.step);
    else
        edit(after, Text::tr("adding a move"));
}

/// On a square with no point, this takes the last move back.
void PathEditor::removePointOn(Square square) {
    const auto& waypoints = m_board->scene().waypoints;
    const auto waypoint = std::ranges::find(waypoints, square, &BoardScene::Waypoint::square);
    if (waypoint == waypoints.end())
        takeMoveBack();
    else
        edit(shownPath().withoutPoint(waypoint->number), Text::tr("removing a point"));
}

void PathEditor::takeMoveBack() {
    if (shown<Path>())
        edit(shownPath().withoutPoint(moveCount()), Text::tr("taking a move back"));
}

void PathEditor::turnWheel(int notches) {
    m_stepper->pause();
    setStep(std::clamp(step() + notches, 0, moveCount()));
}

void PathEditor::startDrag() {
    m_stepper->pause();
    m_beforeDrag = shownPath();
    previewDrag();
    announce(this, caption());
}

void PathEditor::previewDrag() {
    if (!m_beforeDrag)
        return;
    const BoardDrag& drag = m_board->drag().value();
    const ShownPath after = m_beforeDrag->afterDrag(drag, m_board->cursorSquare());
    // Until a piece is put down, its dots show its moves from where it was picked up.
    const int stepToShow = drag.holdsPiece() ? m_beforeDrag->step : after.step;
    const QScopedValueRollback next(m_nextStep, std::optional(stepToShow));
    emit dragPreviewChanged({Path::through(after.squares)});
}

void PathEditor::finishDrag(const BoardDrag& drag) {
    if (!m_beforeDrag)
        return;
    const ShownPath after = m_beforeDrag->afterDrag(drag, m_board->cursorSquare());
    if (after.squares == m_beforeDrag->squares) {
        cancelDrag();
        return;
    }
    const bool isLonger = after.squares.size() > m_beforeDrag->squares.size();
    m_beforeDrag.reset();
    edit(after, isLonger ? Text::tr("adding a move") : Text::tr("moving a point"));
    // The preview has already shown this path, but with the piece where it was picked up.
    setStep(after.step);
}

void PathEditor::cancelDrag() {
    if (!m_beforeDrag)
        return;
    const QScopedValueRollback next(m_nextStep, std::optional(m_beforeDrag->step));
    m_beforeDrag.reset();
    emit dragPreviewChanged({});
}

} // namespace lineup::app
