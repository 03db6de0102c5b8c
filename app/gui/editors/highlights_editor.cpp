#include "gui/editors/highlights_editor.h"

#include "gui/widgets/parts.h"
#include "presentation/text.h"

namespace lineup::app {

HighlightsEditor::HighlightsEditor(bool readOnly) : Editor(readOnly), m_place(shortLabel("place")) {
    QAction* previous = makeAction(this, "previousPlace", Text::tr("Previous place"), Symbol::Previous);
    QAction* next = makeAction(this, "nextPlace", Text::tr("Next place"), Symbol::Next);
    QAction* apply = makeAction(this, "applyNearest", Text::tr("Apply the nearest match"));
    bindStepKeys(previous, next);

    m_stepper->setLayout(row({previous, m_place, next}));
    m_applyButton = buttonFor(apply);
    QWidget* controls = holding(row({{}, m_stepper, m_applyButton, {}}));
    // It keeps its height while it is empty, so that the board stays still.
    controls->setFixedHeight(std::max(m_stepper->sizeHint().height(), m_applyButton->sizeHint().height()));
    arrange(m_board, controls);

    connect(previous, &QAction::triggered, this, [this] { stepBy(-1); });
    connect(next, &QAction::triggered, this, [this] { stepBy(1); });
    if (readOnly)
        return;
    connect(apply, &QAction::triggered, this, [this] {
        emit edited({Highlights{lit() ^ m_board->scene().toggles}, Text::tr("the nearest match")});
    });
    connect(m_board, &BoardView::activated, this, &HighlightsEditor::startStroke);
    connect(m_board, &BoardView::dragged, this, &HighlightsEditor::paintCell);
    connect(m_board, &BoardView::pointedCellChanged, this, &Editor::lookAheadChanged);
}

std::optional<Puzzle> HighlightsEditor::lookAhead() const {
    if (const auto cell = m_board->pointedCell())
        return Highlights{lit() ^ SquareSet{Square::fromIndex(*cell)}};
    return std::nullopt;
}

void HighlightsEditor::draw(const Scene& scene) {
    m_board->setScene(std::get<BoardScene>(scene));
    const int places = m_board->scene().rings.size();
    m_place->setText(places > 1 ? Text::tr("Place %1 of %2").arg(viewpoint().step.value_or(0) + 1).arg(places)
                                : QString());
    m_stepper->setVisible(places > 1);
    m_applyButton->setVisible(!isReadOnly() && !m_board->scene().toggles.empty());
}

/// The first square decides whether the whole stroke lights squares or puts them out.
void HighlightsEditor::startStroke(int cell) {
    m_stroke = newGesture();
    m_lighting = !lit().contains(Square::fromIndex(cell));
    paintCell(cell);
}

void HighlightsEditor::paintCell(int cell) {
    const SquareSet square{Square::fromIndex(cell)};
    emit edited(
        {Highlights{m_lighting ? lit() | square : lit() - square}, Text::tr("switching squares"), m_stroke});
}

void HighlightsEditor::stepBy(int places) {
    if (const int count = m_board->scene().rings.size(); count > 0)
        setStep((viewpoint().step.value_or(0) + places + count) % count);
}

} // namespace lineup::app
