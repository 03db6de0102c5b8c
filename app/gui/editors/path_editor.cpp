#include "gui/editors/path_editor.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QScopedValueRollback>

namespace lineup::app {

PathEditor::PathEditor(bool readOnly)
    : Editor(readOnly),
      m_board(new BoardView(readOnly ? QList<DragHandle::Type>()
                                     : QList{DragHandle::Type::Waypoint, DragHandle::Type::Arrow})),
      m_position(shortLabel("position")) {
    const auto hasNextMove = [this] { return step() < moveCount(); };
    QAction* back =
        addCommand(this, "previousMove", Text::tr("Previous move"), [this] { setStep(step() - 1); })
            ->withIcon("previous")
            ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut)
            ->enabledIf([this] { return step() > 0; });
    QAction* forward = addCommand(this, "nextMove", Text::tr("Next move"), [this] { setStep(step() + 1); })
                           ->withIcon("next")
                           ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut)
                           ->enabledIf(hasNextMove);
    QAction* cut = addCommand(this, "cut", Text::tr("Cut here"), [this] { cutHere(); })
                       ->withIcon("cut")
                       ->withToolTip(Text::tr("Remove every move after this one"))
                       ->enabledIf(hasNextMove);
    m_play = addCommand(this, "play", Text::tr("Play"), [this] { setPlaying(!m_playTimer.isActive()); })
                 ->withIcon("play")
                 ->checkedIf([this] { return m_playTimer.isActive(); });
    m_slider->setObjectName("moveSlider");
    m_slider->setAccessibleName(Text::tr("Move in view"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* controls = row({{}, m_play, back, {m_slider, 6}, forward, m_position});
    if (!readOnly)
        controls->addWidget(buttonFor(cut));
    controls->addStretch(1);
    m_stepper = retainingSize(widgetWith(controls));
    arrange(m_board, m_stepper);

    connect(m_slider, &QSlider::valueChanged, this, &PathEditor::setStep);
    connect(&m_playTimer, &QTimer::timeout, forward, &QAction::trigger);
    if (readOnly)
        return;
    connect(m_board, &BoardView::activated, this, [this](int cell) {
        if (const auto longer = withMoveTo(cell))
            edit(longer, step() + 1, Text::tr("adding a move"));
    });
    connect(m_board, &BoardView::removeRequested, this, &PathEditor::remove);
    connect(m_board->drag(), &BoardDrag::started, this, [this](DragHandle handle) {
        setPlaying(false);
        m_drag = {handle, squares(), step()};
        previewDragTo(Square::fromIndex(m_board->cursorCell()));
        announce(this, caption());
    });
    connect(m_board->drag(), &BoardDrag::moved, this, &PathEditor::previewDragTo);
    connect(m_board->drag(), &BoardDrag::ended, this, &PathEditor::finishDrag);
    connect(m_board, &BoardView::hoveredCellChanged, this, &Editor::hoverPreviewChanged);
    connect(m_board, &BoardView::hoveredCellChanged, this, &PathEditor::showCaption);
}

std::optional<Puzzle> PathEditor::hoverPreview() const {
    const auto cell = m_board->hoveredCell();
    return cell && !m_drag ? withMoveTo(*cell) : std::nullopt;
}

QString PathEditor::tip() const {
    if (m_drag)
        return Text::tr("Put the point on a square. Esc puts it back.");
    if (const auto handle = m_board->hoveredHandle())
        return handle->type == DragHandle::Type::Waypoint
                   ? Text::tr("Drag the point to move it. A right click removes it.")
                   : Text::tr("Drag the arrow to add a point.");
    return m_board->hoveredCell() && moveCount() > 0 && !isReadOnly()
               ? Text::tr("Click to add a move. A right click takes one back.")
               : QString();
}

std::optional<int> PathEditor::stepAfterChange(bool puzzleChanged) {
    setPlaying(false);
    if (m_nextStep)
        return m_nextStep;
    // Undo or a paste has taken away the path that was being dragged.
    if (puzzleChanged && std::exchange(m_drag, std::nullopt))
        m_board->cancelDrag();
    const Path* path = shown<Path>();
    const auto candidate = viewpoint().candidate;
    if (puzzleChanged || !path || !candidate || path->moveCount() <= maxMovesDrawnWhole)
        return puzzleChanged ? std::nullopt : viewpoint().step;
    const auto fault = prove(*path, Path::candidates.at(*candidate)).fault;
    return fault ? fault->move : viewpoint().step;
}

void PathEditor::draw(const Scene& scene) {
    m_board->setScene(std::get<BoardScene>(scene));
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, moveCount());
    m_slider->setValue(step());
    m_position->setText(Text::tr("Move %1 of %2").arg(step()).arg(moveCount()));
    // Room for the longest count, so that the slider does not resize while it is dragged.
    m_position->setMinimumWidth(m_position->fontMetrics().horizontalAdvance(
                                    Text::tr("Move %1 of %2").arg(moveCount()).arg(moveCount())) +
                                2);
    refreshCommands(this);
    m_stepper->setVisible(moveCount() > 0);
    if (step() == moveCount())
        setPlaying(false);
}

int PathEditor::moveCount() const {
    return shown<Path>() ? shown<Path>()->moveCount() : 0;
}

int PathEditor::step() const {
    return std::clamp(viewpoint().step.value_or(moveCount()), 0, moveCount());
}

PathEditor::Squares PathEditor::squares() const {
    const Path* path = shown<Path>();
    return path ? Squares(path->squares().begin(), path->squares().end()) : Squares();
}

std::optional<Path> PathEditor::withMoveTo(int cell) const {
    const Square square = Square::fromIndex(cell);
    Squares longer = squares();
    if (longer.empty())
        return Path(square);
    // A second click on the square in view is ignored, since every move goes to another square.
    if (longer[step()] == square)
        return std::nullopt;
    longer.insert(longer.begin() + step() + 1, square);
    return Path::through(std::move(longer));
}

void PathEditor::edit(const std::optional<Path>& path, int step, const QString& label) {
    const QScopedValueRollback next(m_nextStep, std::optional(step));
    emit edited({path, label});
}

void PathEditor::cutHere() {
    Squares kept = squares();
    kept.resize(step() + 1);
    edit(Path::through(kept), step(), Text::tr("cutting the path"));
}

void PathEditor::remove(std::optional<int> waypoint) {
    Squares shorter = squares();
    if (shorter.empty())
        return;
    const int removed = waypoint.value_or(moveCount());
    shorter.erase(shorter.begin() + removed);
    edit(Path::through(shorter), step() - (removed <= step() ? 1 : 0),
         waypoint ? Text::tr("removing a point") : Text::tr("taking a move back"));
}

void PathEditor::previewDragTo(Square square) {
    auto [handle, changed, inView] = m_drag.value();
    if (handle.type == DragHandle::Type::Waypoint) {
        changed[handle.number] = square;
    } else if (square != changed[handle.number - 1] && square != changed[handle.number] &&
               std::ssize(changed) <= Path::maxMoves) {
        changed.insert(changed.begin() + handle.number, square);
        inView += handle.number <= inView ? 1 : 0;
    }
    const QScopedValueRollback next(m_nextStep, std::optional(inView));
    emit dragPreviewChanged({Path::through(std::move(changed))});
}

void PathEditor::finishDrag(bool dropped) {
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && dropped && squares() != drag->squares) {
        edit(Path::through(squares()), step(),
             drag->handle.type == DragHandle::Type::Waypoint ? Text::tr("moving a point")
                                                             : Text::tr("adding a point"));
    } else if (drag) {
        const QScopedValueRollback next(m_nextStep, std::optional(drag->step));
        emit dragPreviewChanged({});
    }
}

void PathEditor::setPlaying(bool playing) {
    if (playing == m_playTimer.isActive())
        return;
    if (playing && step() == moveCount())
        setStep(0);
    if (playing)
        m_playTimer.start(std::chrono::milliseconds(moveCount() > maxMovesDrawnWhole ? 300 : 700));
    else
        m_playTimer.stop();
    m_play->withIcon(playing ? "pause" : "play")->refresh();
}

} // namespace lineup::app
