#include "gui/editors/path_editor.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"
#include "presentation/text.h"

#include <QScopedValueRollback>

namespace lineup::app {

PathEditor::PathEditor(bool readOnly)
    : Editor(readOnly),
      m_board(new BoardView(readOnly ? QList<Grip::Type>() : QList{Grip::Type::Stop, Grip::Type::Arrow})),
      m_position(shortLabel("position")),
      m_back(makeAction(this, "previousMove", Text::tr("Previous move"), Symbol::Previous)),
      m_forward(makeAction(this, "nextMove", Text::tr("Next move"), Symbol::Next)),
      m_play(makeAction(this, "play", Text::tr("Play"), Symbol::Play)),
      m_cut(makeAction(this, "cut", Text::tr("Cut here"), Symbol::Cut)) {
    m_slider->setObjectName("moveSlider");
    m_slider->setAccessibleName(Text::tr("Move in view"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    bindStepKeys(m_back, m_forward);
    m_play->setCheckable(true);
    m_cut->setToolTip(Text::tr("Remove every move after this one"));
    QBoxLayout* controls = row({{}, m_play, m_back, {m_slider, 6}, m_forward, m_position});
    if (!readOnly)
        controls->addWidget(buttonFor(m_cut));
    controls->addStretch(1);
    m_stepper = keepingRoom(holding(controls));
    arrange(m_board, m_stepper);

    connect(m_slider, &QSlider::valueChanged, this, &PathEditor::setStep);
    connect(m_back, &QAction::triggered, this, [this] { setStep(step() - 1); });
    connect(m_forward, &QAction::triggered, this, [this] { setStep(step() + 1); });
    connect(m_play, &QAction::toggled, this, &PathEditor::play);
    connect(&m_pace, &QTimer::timeout, m_forward, &QAction::trigger);
    if (readOnly)
        return;
    connect(m_cut, &QAction::triggered, this, [this] {
        Squares kept = squares();
        kept.resize(step() + 1);
        edit(Path::through(kept), step(), Text::tr("cutting the path"));
    });
    connect(m_board, &BoardView::activated, this, [this](int cell) {
        if (const auto longer = withMoveTo(cell))
            edit(longer, step() + 1, Text::tr("adding a move"));
    });
    connect(m_board, &BoardView::removeRequested, this, &PathEditor::remove);
    connect(m_board, &BoardView::lifted, this, [this](Grip grip) {
        m_play->setChecked(false);
        m_drag = {grip, squares(), step()};
        carry(Square::fromIndex(m_board->cursorCell()));
        announce(this, caption());
    });
    connect(m_board, &BoardView::carried, this, &PathEditor::carry);
    connect(m_board, &BoardView::released, this, &PathEditor::release);
    connect(m_board, &BoardView::pointedCellChanged, this, &Editor::lookAheadChanged);
    connect(m_board, &BoardView::pointedCellChanged, this, &PathEditor::showCaption);
}

std::optional<Puzzle> PathEditor::lookAhead() const {
    const auto cell = m_board->pointedCell();
    return cell && !m_drag ? withMoveTo(*cell) : std::nullopt;
}

QString PathEditor::tip() const {
    if (m_drag)
        return Text::tr("Put the point on a square. Esc puts it back.");
    if (const auto grip = m_board->pointedGrip())
        return grip->type == Grip::Type::Stop
                   ? Text::tr("Drag the point to move it. A right click removes it.")
                   : Text::tr("Drag the arrow to add a point.");
    return m_board->pointedCell() && moveCount() > 0 && !isReadOnly()
               ? Text::tr("Click to add a move. A right click takes one back.")
               : QString();
}

std::optional<int> PathEditor::stepAfterChange(bool puzzleChanged) {
    m_play->setChecked(false);
    if (m_nextStep)
        return m_nextStep;
    // Undo or a paste has taken away the path that was being dragged.
    if (puzzleChanged && std::exchange(m_drag, std::nullopt))
        m_board->cancelCarry();
    const Path* path = shown<Path>();
    const auto candidate = viewpoint().candidate;
    if (puzzleChanged || !path || !candidate || path->moveCount() <= mostMovesDrawnWhole)
        return puzzleChanged ? std::nullopt : viewpoint().step;
    const auto fault = prove(*path, Path::candidates.at(*candidate)).fault;
    return fault ? fault->move : viewpoint().step;
}

void PathEditor::draw(const Scene& scene) {
    m_board->setScene(std::get<BoardScene>(scene));
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, moveCount());
    m_slider->setValue(step());
    m_position->setText(Text::tr("Move %1 of %2").arg(step()).arg(moveCount()));
    // Room for the longest count, so that the slider stays still under the hand.
    m_position->setMinimumWidth(m_position->fontMetrics().horizontalAdvance(
                                    Text::tr("Move %1 of %2").arg(moveCount()).arg(moveCount())) +
                                2);
    m_back->setEnabled(step() > 0);
    m_forward->setEnabled(step() < moveCount());
    m_cut->setEnabled(step() < moveCount());
    m_stepper->setVisible(moveCount() > 0);
    if (step() == moveCount())
        m_play->setChecked(false);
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
    // A second click on the square in view is a slip, since no piece can move nowhere.
    if (longer[step()] == square)
        return std::nullopt;
    longer.insert(longer.begin() + step() + 1, square);
    return Path::through(std::move(longer));
}

void PathEditor::edit(const std::optional<Path>& path, int step, const QString& label) {
    const QScopedValueRollback next(m_nextStep, std::optional(step));
    emit edited({path, label});
}

void PathEditor::remove(std::optional<int> stop) {
    Squares shorter = squares();
    if (shorter.empty())
        return;
    const int gone = stop.value_or(moveCount());
    shorter.erase(shorter.begin() + gone);
    edit(Path::through(shorter), step() - (gone <= step() ? 1 : 0),
         stop ? Text::tr("removing a point") : Text::tr("taking a move back"));
}

void PathEditor::carry(Square square) {
    auto [grip, changed, inView] = m_drag.value();
    if (grip.type == Grip::Type::Stop) {
        changed[grip.number] = square;
    } else if (square != changed[grip.number - 1] && square != changed[grip.number] &&
               std::ssize(changed) <= Path::maxMoves) {
        changed.insert(changed.begin() + grip.number, square);
        inView += grip.number <= inView ? 1 : 0;
    }
    const QScopedValueRollback next(m_nextStep, std::optional(inView));
    emit previewed({Path::through(std::move(changed))});
}

void PathEditor::release(bool dropped) {
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && dropped && squares() != drag->squares) {
        edit(Path::through(squares()), step(),
             drag->grip.type == Grip::Type::Stop ? Text::tr("moving a point") : Text::tr("adding a point"));
    } else if (drag) {
        const QScopedValueRollback next(m_nextStep, std::optional(drag->step));
        emit previewed({});
    }
}

void PathEditor::play(bool playing) {
    m_play->setIcon(iconOf(playing ? Symbol::Pause : Symbol::Play));
    if (!playing) {
        m_pace.stop();
        return;
    }
    if (step() == moveCount())
        setStep(0);
    m_pace.start(std::chrono::milliseconds(moveCount() > mostMovesDrawnWhole ? 300 : 700));
}

} // namespace lineup::app
