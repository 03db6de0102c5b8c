#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QScopedValueRollback>
#include <QSlider>
#include <QTimer>

namespace lineup::app {
namespace {

/// A path as its editor shows it. Each gesture returns a new one, or the same one if it can do nothing.
struct ShownPath {
    std::vector<Square> squares{};   ///< Empty on a cleared board.
    int step = 0;                    ///< The move in view.
    std::optional<int> failedMove{}; ///< The first that the selected piece cannot make.

    /// Adds a move after the one in view. If that is the next move already, it only comes into view.
    ShownPath withMoveTo(Square square) const {
        if (squares.empty())
            return {{square}};
        if (step + 1 < std::ssize(squares) && squares[step + 1] == square)
            return {squares, step + 1, failedMove};
        ShownPath longer = withPointAfter(*this, step, square);
        longer.step += longer.squares.size() > squares.size() ? 1 : 0;
        return longer;
    }

    /// Makes the failed move end on this square.
    ShownPath withFailedMoveTo(Square square) const {
        const int move = failedMove.value();
        if (square == squares[move - 1])
            return *this;
        if (move + 1 < std::ssize(squares) && square == squares[move + 1])
            return without(move);
        ShownPath mended = *this;
        mended.squares[move] = square;
        return mended;
    }

    ShownPath without(int point) const {
        ShownPath shorter = *this;
        shorter.squares.erase(shorter.squares.begin() + point);
        shorter.step = std::max(0, step - (point <= step ? 1 : 0));
        return shorter;
    }

    ShownPath cutAtStep() const { return {{squares.begin(), squares.begin() + step + 1}, step}; }

    ShownPath afterDrag(const BoardDrag& drag, Square to) const {
        const DragHandle handle = drag.handle;
        // A drag of the mouse from the last point draws the next move.
        if (drag.mouse && handle.type == DragHandle::Type::Waypoint &&
            handle.number + 1 == std::ssize(squares))
            return ShownPath{squares, handle.number}.withMoveTo(to);
        const bool drawsMove = handle.type == DragHandle::Type::FreeSquare ||
                               (handle.type == DragHandle::Type::Piece && !failedMove);
        if (drawsMove)
            return withMoveTo(drag.from).withMoveTo(to);
        if (handle.type == DragHandle::Type::Piece)
            return withFailedMoveTo(to);
        if (handle.type == DragHandle::Type::Arrow)
            return to == squares[handle.number] ? *this : withPointAfter(*this, handle.number - 1, to);
        ShownPath moved = *this;
        moved.squares[handle.number] = to;
        return moved;
    }

private:
    /// A point is not put straight after one on the same square, since that move would go nowhere.
    static ShownPath withPointAfter(ShownPath path, int point, Square square) {
        if (path.squares[point] != square && std::ssize(path.squares) <= Path::maxMoves) {
            path.squares.insert(path.squares.begin() + point + 1, square);
            path.step += point < path.step ? 1 : 0;
        }
        return path;
    }
};

class PathEditor : public Editor {
public:
    explicit PathEditor(bool readOnly) : m_readOnly(readOnly) {
        const auto hasNextMove = [this] { return step() < moveCount(); };
        QAction* back =
            addCommand(this, "previousMove", Text::tr("Previous move"), [this] { setStep(step() - 1); })
                ->withIcon("previous")
                ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut)
                ->enabledIf([this] { return step() > 0; });
        QAction* forward =
            addCommand(this, "nextMove", Text::tr("Next move"), [this] { setStep(step() + 1); })
                ->withIcon("next")
                ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut)
                ->enabledIf(hasNextMove);
        QAction* cut = addCommand(this, "cut", Text::tr("Cut here"),
                                  [this] { edit(shownPath().cutAtStep(), Text::tr("cutting the path")); })
                           ->withIcon("cut")
                           ->withToolTip(Text::tr("Remove every move after this one"))
                           ->enabledIf(hasNextMove);
        m_slider->setObjectName("moveSlider");
        m_slider->setAccessibleName(Text::tr("Move in view"));
        m_slider->setFocusPolicy(Qt::TabFocus);
        QBoxLayout* controls = row({{}, back, {m_slider, 6}, forward, m_position});
        if (!readOnly)
            controls->addWidget(buttonFor(cut));
        controls->addStretch(1);
        m_stepper = retainingSize(widgetWith(controls));
        arrange(m_board, m_stepper);

        connect(m_slider, &QSlider::valueChanged, this, &PathEditor::setStep);
        connect(m_board, &BoardView::wheelTurned, this,
                [this](int notches) { m_slider->setValue(step() + notches); });
        connect(&m_walk, &QTimer::timeout, this,
                [this] { step() < moveCount() ? setStep(step() + 1) : m_walk.stop(); });
        if (readOnly)
            return;
        using enum DragHandle::Type;
        m_board->setDraggable({Waypoint, Arrow, Piece, FreeSquare});
        connect(m_board, &BoardView::activated, this, &PathEditor::clickCell);
        connect(m_board, &BoardView::removeRequested, this, &PathEditor::remove);
        connect(m_board, &BoardView::dragStarted, this, [this] {
            m_beforeDrag = shownPath();
            previewDrag();
            announce(this, caption());
        });
        connect(m_board, &BoardView::cursorMoved, this, &PathEditor::previewDrag);
        connect(m_board, &BoardView::dragEnded, this, &PathEditor::finishDrag);
        connect(m_board, &BoardView::hoveredCellChanged, this, &PathEditor::showCaption);
    }

protected:
    QString tip() const override {
        if (m_beforeDrag)
            return Text::tr("Let go on a square. Esc cancels.");
        const auto cell = m_board->hoveredCell();
        const auto handle = m_board->hoveredHandle();
        if (cell && handle && mendsFailedMove(*cell))
            return Text::tr("Click to make move %1 end here.").arg(failedMove().value());
        if (!handle || viewpoint().candidate || moveCount() == 0)
            return {};
        if (handle == DragHandle{DragHandle::Type::Waypoint, moveCount()})
            return Text::tr("Drag from here to add a move. A right click takes one back.");
        switch (handle->type) {
        case DragHandle::Type::Waypoint:
            return Text::tr("Drag the point to move it. A right click removes it.");
        case DragHandle::Type::Arrow: return Text::tr("Drag the arrow to add a point.");
        default: return Text::tr("Click to add a move. A right click takes one back.");
        }
    }

    std::optional<int> stepAfterChange(bool puzzleChanged) override {
        if (m_nextStep)
            return m_nextStep;
        // In Practice, a piece that fits walks the path.
        m_walk.stop();
        if (m_readOnly && viewpoint().candidate && !viewpoint().hintOnly && !failedMove()) {
            m_walk.start(std::chrono::milliseconds(400));
            return std::max(0, moveCount() - maxMovesDrawnWhole);
        }
        // Undo or a paste has taken away the path that was being dragged.
        if (puzzleChanged && std::exchange(m_beforeDrag, std::nullopt))
            m_board->cancelDrag();
        if (puzzleChanged)
            return std::nullopt;
        return moveCount() > maxMovesDrawnWhole && failedMove() ? failedMove() : viewpoint().step;
    }

    void draw(const Scene& scene) override {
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
    }

private:
    int moveCount() const { return shown<Path>() ? shown<Path>()->moveCount() : 0; }

    int step() const { return std::clamp(viewpoint().step.value_or(moveCount()), 0, moveCount()); }

    std::optional<int> failedMove() const {
        const Path* path = shown<Path>();
        const auto candidate = viewpoint().candidate;
        if (!path || !candidate)
            return std::nullopt;
        const auto fault = prove(*path, Path::candidates.at(*candidate)).fault;
        return fault ? std::optional(fault->move) : std::nullopt;
    }

    ShownPath shownPath() const {
        const Path* path = shown<Path>();
        return path ? ShownPath{{path->squares().begin(), path->squares().end()}, step(), failedMove()}
                    : ShownPath();
    }

    /// Whether the cell has a dot of a piece that does not fit.
    bool mendsFailedMove(int cell) const {
        return m_board->scene().dots.contains(Square::fromIndex(cell)) && failedMove();
    }

    void edit(const ShownPath& path, const QString& label) {
        const QScopedValueRollback next(m_nextStep, std::optional(path.step));
        emit edited({Path::through(path.squares), label});
    }

    void clickCell(int cell) {
        const Square square = Square::fromIndex(cell);
        const ShownPath before = shownPath();
        if (mendsFailedMove(cell))
            edit(before.withFailedMoveTo(square), Text::tr("mending a move"));
        else if (const ShownPath longer = before.withMoveTo(square); longer.squares != before.squares)
            edit(longer, Text::tr("adding a move"));
        else
            setStep(longer.step);
    }

    void remove(std::optional<Square> square) {
        const auto& waypoints = m_board->scene().waypoints;
        if (const auto found = std::ranges::find(waypoints, square, &BoardScene::Waypoint::square);
            found != waypoints.end())
            edit(shownPath().without(found->number), Text::tr("removing a point"));
        else if (shown<Path>())
            edit(shownPath().without(moveCount()), Text::tr("taking a move back"));
    }

    void previewDrag() {
        if (!m_beforeDrag)
            return;
        const BoardDrag& drag = m_board->drag().value();
        const ShownPath after = m_beforeDrag->afterDrag(drag, m_board->cursorSquare());
        // Until a piece is put down, its dots show its moves from where it was picked up.
        const QScopedValueRollback next(m_nextStep,
                                        std::optional(drag.holdsPiece() ? m_beforeDrag->step : after.step));
        emit dragPreviewChanged({Path::through(after.squares)});
    }

    void finishDrag(bool dropped, const BoardDrag& drag) {
        if (!m_beforeDrag)
            return;
        const ShownPath before = *std::exchange(m_beforeDrag, std::nullopt);
        const ShownPath after = before.afterDrag(drag, m_board->cursorSquare());
        if (dropped && after.squares != before.squares) {
            const bool isLonger = after.squares.size() > before.squares.size();
            edit(after, isLonger ? Text::tr("adding a move") : Text::tr("moving a point"));
            // The preview has already shown this path, but with the piece where it was picked up.
            setStep(after.step);
        } else {
            const QScopedValueRollback next(m_nextStep, std::optional(before.step));
            emit dragPreviewChanged({});
        }
    }

    bool m_readOnly;
    QTimer m_walk;
    BoardView* m_board = new BoardView;
    QWidget* m_stepper = nullptr;
    std::optional<ShownPath> m_beforeDrag;
    /// The step to show when this editor's own edit comes back from the model.
    std::optional<int> m_nextStep;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_position = shortLabel("position");
};

} // namespace

Editor* makePathEditor(bool readOnly) {
    return new PathEditor(readOnly);
}

} // namespace lineup::app
