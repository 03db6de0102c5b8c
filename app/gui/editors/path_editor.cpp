#include "gui/editors/path_editor.h"

#include "gui/widgets/parts.h"
#include "presentation/text.h"

namespace lineup::app {

PathEditor::PathEditor(bool readOnly)
    : Editor(readOnly), m_position(shortLabel("position")),
      m_back(makeAction(this, "previousMove", Text::tr("Previous move"), Symbol::Previous)),
      m_forward(makeAction(this, "nextMove", Text::tr("Next move"), Symbol::Next)),
      m_play(makeAction(this, "play", Text::tr("Play"))),
      m_cut(makeAction(this, "cut", Text::tr("Cut here"))) {
    m_slider->setObjectName("moveSlider");
    m_slider->setAccessibleName(Text::tr("Move in view"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    bindStepKeys(m_back, m_forward);
    m_play->setCheckable(true);
    m_cut->setToolTip(Text::tr("Remove every move after this one"));
    QBoxLayout* controls = row({m_back, {m_slider, 1}, m_forward, m_position, m_play});
    if (!readOnly)
        controls->addWidget(buttonFor(m_cut));
    arrange(m_board, holding(controls));

    connect(m_slider, &QSlider::valueChanged, this, &PathEditor::setStep);
    connect(m_back, &QAction::triggered, this, [this] { setStep(step() - 1); });
    connect(m_forward, &QAction::triggered, this, [this] { setStep(step() + 1); });
    connect(m_play, &QAction::toggled, this, &PathEditor::play);
    connect(&m_pace, &QTimer::timeout, m_forward, &QAction::trigger);
    if (readOnly)
        return;
    connect(m_cut, &QAction::triggered, this,
            [this] { keepSquares(step() + 1, Text::tr("cutting the path")); });
    connect(m_board, &BoardView::takeBackRequested, this,
            [this] { keepSquares(moveCount(), Text::tr("taking a move back")); });
    connect(m_board, &BoardView::pointedCellChanged, this, &Editor::lookAheadChanged);
    connect(m_board, &BoardView::activated, this, [this](int cell) {
        if (const auto longer = extendedTo(cell))
            emit edited({longer, Text::tr("adding a move")});
    });
}

std::optional<Puzzle> PathEditor::lookAhead() const {
    const auto cell = m_board->pointedCell();
    return cell ? extendedTo(*cell) : std::nullopt;
}

std::optional<int> PathEditor::stepAfterChange(bool puzzleChanged) const {
    m_play->setChecked(false);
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
    m_back->setEnabled(step() > 0);
    m_forward->setEnabled(step() < moveCount());
    m_cut->setEnabled(step() < moveCount());
    m_play->setEnabled(moveCount() > 0);
    if (step() == moveCount())
        m_play->setChecked(false);
}

int PathEditor::moveCount() const {
    return shown<Path>() ? shown<Path>()->moveCount() : 0;
}

int PathEditor::step() const {
    return std::clamp(viewpoint().step.value_or(moveCount()), 0, moveCount());
}

std::optional<Puzzle> PathEditor::extendedTo(int cell) const {
    const Square square = Square::fromIndex(cell);
    const Path* path = shown<Path>();
    if (!path)
        return Path(square);
    // A second click on the last square is a slip, since no piece can move nowhere.
    if (path->squares().back() == square)
        return std::nullopt;
    std::vector<Square> squares(path->squares().begin(), path->squares().end());
    squares.push_back(square);
    return Path::through(std::move(squares));
}

void PathEditor::keepSquares(int count, const QString& label) {
    if (const Path* path = shown<Path>())
        emit edited({Path::through({path->squares().begin(), path->squares().begin() + count}), label});
}

void PathEditor::play(bool playing) {
    if (!playing) {
        m_pace.stop();
        return;
    }
    if (step() == moveCount())
        setStep(0);
    m_pace.start(std::chrono::milliseconds(moveCount() > mostMovesDrawnWhole ? 300 : 700));
}

} // namespace lineup::app
